// Ranks the opinion rows that opinions.sql wrote, read from standard input.
import { createInterface } from 'node:readline';
import { rankOpinions } from 'contradiction-intensity';
import { toText } from 'contradiction-intensity/report';

const opinions = [];
for await (const line of createInterface({ input: process.stdin })) opinions.push(JSON.parse(line));
console.log(toText(rankOpinions(opinions)));
