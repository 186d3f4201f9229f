-- Extracts opinion rows on Apache Spark, for rank.js to rank. The command must be on every executor's PATH.
--
--   spark-sql --define input=examples/reviews.json --define output=opinions -f examples/spark/opinions.sql
--   cat opinions/part-* | node examples/spark/rank.js
--
-- With the aspects given, a review's rows depend on that review alone, so Spark may split the reviews as it likes.
-- The flags fix all that the command would otherwise work out from one task's share.

CREATE TEMPORARY VIEW reviews USING json OPTIONS (path '${input}', multiLine true);

INSERT OVERWRITE DIRECTORY '${output}' USING text
SELECT TRANSFORM (to_json(struct(id, resource, rating, date, text), map('ignoreNullFields', 'false')))
  USING 'contradiction-intensity opinions --quiet --aspects lecturer,slides,quiz,assignment,forum --language en --scale 1-5 --id-column id'
  AS (opinion STRING)
FROM reviews
WHERE trim(text) <> '';
