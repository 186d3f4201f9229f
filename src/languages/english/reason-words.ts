import type { ReasonWords } from '../reasons.js';

export const reasonWords: ReasonWords = {
  token: /\p{L}+?(?=n't)|n't|'?\p{L}+|\S/gu,
  ending: /(?<=...)(?:(?<=([^aeiou]))\1)?(?:ings?|ingly|edly|ed|ness|est|ies|(?<=it)y|es|(?<![su])s|ly|e)?$/,
  derived: /(?:ed|ing|ly|[^su]s)$/,
  meanings: {
    clean: 'clean cleaner cleanliness spotless immaculate tidy pristine hygienic',
    dirty: 'dirty filthy unclean grimy grubby dusty dust stain mold mould messy dingy soiled unsanitary',
    comfortable: 'comfortable comfortably comfy comfort cozy cosy confortable',
    uncomfortable: 'uncomfortable discomfort lumpy',
    friendly:
      'friendly friendlier friendliest friendliness polite courteous welcoming kind hospitable cheerful smile personable gracious',
    rude: 'rude unfriendly impolite arrogant disrespectful condescending surly snooty attitude unwelcoming hostile',
    helpful: 'helpful helpfull help accommodating supportive support obliging',
    unhelpful: 'unhelpful unsupportive',
    caring: 'caring care attentive compassionate considerate thoughtful listen empathetic',
    uncaring: 'uncaring indifferent inattentive dismissive careless',
    professional: 'professional professionalism',
    unprofessional: 'unprofessional',
    competent: 'competent knowledgeable knowledgable skilled expert experienced smart intelligent talented',
    incompetent: 'incompetent incompetence clueless inexperienced untrained inept',
    responsive: 'responsive respond response reply answer communicative',
    unresponsive: 'unresponsive ignore unreachable',
    honest: 'honest trustworthy trust transparent',
    dishonest: 'dishonest scam fraud fraudulent lie lied lies lying liar misleading deceptive cheat fake',
    fair: 'fair',
    unfair: 'unfair biased favoritism favouritism',
    flexible: 'flexible flexibility',
    inflexible: 'inflexible rigid strict',
    organised: 'organized organised structured',
    disorganised: 'disorganized disorganised unorganized unorganised chaotic chaos shambles',
    affordable: 'affordable afford inexpensive cheap cheaper reasonable economical',
    expensive: 'expensive overpriced over_priced over_-_priced pricey pricy costly steep exorbitant extortionate',
    'good value': 'worth worthwhile value bargain great_deal good_deal',
    'poor value': 'waste_of_money waste_your_money waste_of_my_money ripoff rip_off rip-off',
    free: 'free complimentary',
    'extra charges': 'extra_charge extra_fee hidden_fee hidden_charge charge_extra pay_extra overcharge surcharge',
    work: 'works worked working function functional effective',
    'not work': 'stop_working quit_working unusable ineffective fail failure defective faulty malfunction',
    stable: 'stable',
    crashes: 'crash freeze freezes froze frozen unstable hangs keep_freezing force_close',
    faults: 'bug buggy glitch error',
    reliable: 'reliable dependable consistent',
    unreliable: 'unreliable inconsistent spotty erratic intermittent hit_or_miss hit_and_miss',
    connects: 'connect connection pairs paired pairing',
    'stays connected': 'stay_connected keep_a_connection maintain_a_connection hold_a_connection',
    disconnects: `disconnect disconnection offline drop_connection drop_the_connection lose_connection
      lose_the_connection lost_connection keep_dropping drop_out`,
    accurate: 'accurate precise correct',
    inaccurate: 'inaccurate incorrect wrong',
    useful: 'useful handy practical informative valuable',
    useless: 'useless pointless worthless waste_of_time',
    convenient: 'convenient convenience',
    inconvenient: 'inconvenient inconvenience hassle cumbersome clunky',
    'well made': 'well_made well_-_made well_built sturdy durable solid robust high_quality well_constructed',
    'poorly made': 'poorly_made cheaply_made cheap flimsy fragile shoddy low_quality cheaply',
    broken: `broken broke breaks breaking crack damage ripped torn tore fell_apart fall_apart came_apart snapped
      unravel holes`,
    leaks: 'leak',
    lasts: 'lasts lasted lasting long_lasting last_long',
    'runs out': 'drain dies died run_out ran_out',
    'as described': 'as_described as_advertised as_pictured as_shown as_expected',
    beautiful: 'beautiful pretty gorgeous stunning cute attractive elegant stylish adorable sleek chic charming',
    ugly: 'ugly hideous unattractive tacky',
    flattering: 'flatter',
    unflattering: 'unflattering frumpy boxy shapeless dowdy',
    fits: 'fit true_to_size tts perfect_size right_size',
    'does not fit': 'ill_fitting ill_-_fitting',
    sheer: 'sheer see_through see_-_through see_thru transparent',
    smooth: 'smooth silky seamless',
    rough: 'rough itchy scratchy',
    modern: 'modern renovated refurbished up_to_date contemporary',
    dated: 'dated outdated old worn shabby run_down run_-_down rundown out_of_date old_fashioned',
    tasty: 'tasty delicious yummy flavorful flavourful',
    'bad taste': 'inedible unappetizing bad_taste taste_bad taste_awful taste_terrible',
    fresh: 'fresh',
    stale: 'stale rancid spoiled rotten',
    fragrant: 'fragrant smell_good smell_great smell_nice smell_wonderful smell_amazing',
    smelly: 'smelly smell smelt stink stank odor odour stench musty',
    clear: 'clear clearer understandable easy_to_understand easy_to_follow well_explained',
    confusing:
      'confuse confusion unclear vague hard_to_follow hard_to_understand difficult_to_understand difficult_to_follow',
    interesting: 'interesting engaging fun entertaining exciting fascinating stimulating',
    boring: 'boring dull tedious monotonous uninteresting repetitive',
    thorough: 'thorough detailed comprehensive in-depth in_depth',
    superficial: 'superficial shallow',
    varied: 'varied variety diverse',
    limited: 'limited',
    safe: 'safe secure',
    unsafe: 'unsafe dangerous hazard insecure',
    painful: 'painful pain hurt sore',
    relaxing: 'relax laid_back laid_-_back calm',
    stressful: 'stressful stress overworked burnout exhausting hectic',
    crowded: 'crowded overcrowded',
    near: 'near nearby close_to close_by central walking_distance walkable short_walk minute_walk minutes_walk',
    far: 'far far_from remote isolated long_walk',
    punctual: 'punctual on_time on_-_time ahead_of_schedule timely on_schedule',
    late: 'late delay',
    small: `small smallish smaller tiny tight tighter snug cramped skimpy poky size_up sized_up go_up_a_size
      up_a_size`,
    large: `large larger big bigger huge enormous giant gigantic massive oversized baggy loose spacious roomy voluminous
      generous too_much_room too_much_space tent swimming_in size_down down_a_size`,
    short: 'short shorter brief',
    long: 'long longer lengthy',
    cold: 'cold colder freezing chilly lukewarm',
    hot: 'hot hotter warm warmer overheat stuffy sweltering',
    thin: 'thin thinner',
    thick: 'thick thicker',
    narrow: 'narrow narrower',
    wide: 'wide wider',
    dry: 'too_dry dried_out dryness',
    greasy: 'greasy oily',
    undercooked: 'undercooked raw underdone',
    overcooked: 'overcooked burnt overdone',
    slow: 'slow slower sluggish lag take_forever took_forever take_ages took_ages',
    fast: 'fast faster quick quicker speedy prompt rapid swift efficient',
    hard: 'hard harder difficult difficulty tough complicated challenging tricky firm stiff',
    easy: 'easy easier easiest easily ease simple simpler intuitive straightforward user_friendly user_-_friendly effortless',
    soft: 'soft softer plush',
    loud: 'loud louder noisy noisier noise',
    quiet: 'quiet quieter silent peaceful',
    heavy: 'heavy heavier bulky',
    light: 'light lighter lightweight',
    dark: 'dark darker dim gloomy',
    bright: 'bright brighter vibrant vivid',
    weak: 'weak weaker watery faint',
    strong: 'strong stronger powerful',
    bland: 'bland tasteless flavorless flavourless',
    spicy: 'spicy',
    salty: 'salty',
    sweet: 'sweet sweeter sugary',
    basic: 'basic elementary simplistic',
    advanced: 'advanced',
    low: 'low lower below',
    high: 'high higher',
  },
  praise: `good better best great excellent amazing awesome wonderful fantastic fabulous fab superb terrific brilliant
    outstanding exceptional incredible phenomenal perfect nice lovely love liked likes enjoy enjoyable fine ok okay
    decent adequate pleasant pleased pleasure happy glad satisfied satisfying impress impressive cool well recommend favorite
    favourite delightful ideal top_notch top_-_notch first_class second_to_none positive plus thank appreciate wow
    flawless spot_on`,
  blame: `bad worse worst terrible horrible awful poor dreadful appalling atrocious abysmal lousy horrendous horrid pathetic
    ridiculous disappoint disappointment hate dislike suck crap garbage junk rubbish trash mediocre unacceptable
    annoy frustrate frustration unhappy unpleasant disgusting gross nasty problem issue trouble complaint nightmare
    joke shame stupid negative downside drawback subpar meh odd weird strange disaster mistake`,
  negators: `not n't no never none nothing neither nor without hardly barely cannot unable impossible lack lacks lacked
    lacking zero non less fail_to very_little too_little nobody no_longer refuse_to`,
  wishes: `wish wished could_be could_have_been could_'ve_been could_use could_do_with should_be should_have_been
    need_to_be need_more need_better need_a would_be would_have_been would_like would_prefer would_have_liked
    would_have_preferred 'd_like 'd_prefer expect expected expecting hoped hoping wanted`,
  excess: 'too overly excessively a_bit a_little a_tad slightly run runs ran running',
  intensifiers: 'pretty big bigger biggest huge massive large enormous strong heavy',
  compounds: 'work_life work_-_life work_/_life',
  conjunctions: 'and but or yet although though however while whereas except because',
  fillers: `a an the this that these those i me my mine we us our you your he him his she her it its they them their there
    here who which what when where how why if as than then so to of in on at by for from with about into onto over
    out up down off around through after before again also even ever just only still already always often sometimes
    usually constantly now anymore once is are was were be been being am 's 're 'm 've 'll 'd do does did doing done have
    has had having can could will would should may might must get gets got getting gotten keep keeps kept make makes
    made making go goes went going gone come comes came take takes took taking give gives gave put seem
    seems seemed feel feels felt find found think thought know want try tried trying able let need needs needed like use
    used using say said very really extremely quite rather fairly super highly totally completely absolutely
    incredibly truly simply definitely especially somewhat overall generally actually nearly almost mostly relatively
    terribly awfully ridiculously way much many more most lot lots little bit enough all any some each every both
    other such one thing things stuff anything everything something everyone anyone job experience time times big_deal size_small size_large extra_small extra_large place kinda
    kind_of sort_of so_far by_far as_well at_all no_doubt not_only far_too far_more far_better far_less of_course
    per properly please unfortunately sadly ca wo`,
};
