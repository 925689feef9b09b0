//! Rewrites the many wordings of a thing as the notation spells it: `nums의 길이` and `nums.length` as `len(nums)`.

use std::sync::LazyLock;

use regex::Regex;

use super::symbol::NAME;

/// In the patterns, `@` stands for a name with its indices, and `¶` for the edge of a word.
type Respellings = &'static [(&'static str, &'static str)];

/// To be applied in order.
pub static RESPELLINGS: LazyLock<Vec<(Regex, &str)>> = LazyLock::new(|| {
    let all = [ARITHMETIC, REMARKS, LISTS, KOREAN_MEASURES, ENGLISH_MEASURES, RELATIONS, CALLS].concat();
    let compiled = |pattern: &str| Regex::new(&pattern.replace('@', NAME).replace('¶', r"(?-u:\b)"));
    all.into_iter().map(|(pattern, to)| (compiled(pattern).expect("it is valid"), to)).collect()
});

const ARITHMETIC: Respellings = &[
    (r"반드시 ([^ ]+(?: 개)?(?:이다|입니다))", "항상 $1"),
    (r"([짝홀소배]수)(?:라고|임을) 가정(?:해도 좋습니다|합니다|한다)", "${1}이다"),
    (r"[∑Σ] ?(?:\[i=1\]\^[A-Za-z]|i ?= ?1[A-Za-z]|[a-z]i=1) ?", "∑"),
    // The letter x as a sign, where it cannot be a name.
    (r"([0-9)]) x ([0-9A-Za-z(])|(¶[A-Za-z]) x ([0-9(]|[A-Za-z]¶)", "$1$3*$2$4"),
    (r"([A-Za-z]) ?[xX] ?([A-Za-z] ?(?:크기|격자|배열|행렬|정사각|인 |grid|matrix))", "$1*$2"),
    (r"([≤<] ?|[은는] )([A-Za-z])!($|[^=!])", "${1}factorial($2)$3"),
    (r"([≤<] ?[A-Za-z]\^[23])([A-Za-z])¶", "$1*$2"),
    (r"\^\(([0-9]+)\)", "^$1"),
    (r"¶floor\(", "("),
    (r"(@) b?mod ([0-9]+) ?= ?0¶", "$1 is divisible by $2"),
    (r"([0-9])e([0-9]{1,2})", "$1*10^$2"),
    (r"(min|max|gcd) ?(?:\{\(([^(){}]*)\)\}|\{([^{}]*)\}|\(([^()]*)\))", "$1($2$3$4)"),
    // Where an index runs is no limit, and `N-i(1≤i<N)` is no product.
    (r",? ?(?:\( ?|for (?:all|every) )[i-k] ?= ?1, ?2, ?(?:…, ?[A-Za-z]|3) ?\)?", ""),
    (r", [i-k] ?= ?1(?:, ?2)?(?:,? ?…,? ?[A-Za-z])?\)", ")"),
    (r"(@) ?= ?±1", "$1 is 1 or -1"),
    (
        r",? for (?:all|every|each|any) (?:valid |integer )?i(?: and j)?(?: from [01] to [a-z](?: ?- ?1)?(?: inclusively)?)?(\.?$| \()",
        "$1",
    ),
    (r"([A-Za-z0-9])(\([0-2] ?≤ ?[i-k] ?[≤<])", "$1 $2"),
    (r"([0-9])'([0-9]{3})", "$1$2"),
    (r"range ([0-9]+) ?\.\. ?([0-9]+)", "range $1 to $2"),
    (r"'0', '1', …, '9'", "digits 0 through 9"),
    // A fraction that has lost its bar.
    (r"(¶[A-Za-z]\*?\([A-Za-z] ?[-+] ?1\))2¶", "$1/2"),
    (r"([≤<] ?(?:\([a-z] ?[-+] ?1\)|n))([mn])2¶", "$1*$2/2"),
    (r"([≤<] ?\([^()]+\))([23])¶", "$1^$2"),
    (r"max\((@)\)( ?[≤<])", "$1$2"),
    (r"([0-9]) ?(?:kg|cm|mm|km|g)¶", "$1"),
    (r"([(≤<,;] ?|^)- ([0-9])", "$1-$2"),
    (r"(\() +| +(\))", "$1$2"),
    (r"/\(([0-9]+)\)", "/$1"),
    (r"\(([A-Za-z])\)/", "$1/"),
    // A product without its sign: `2N`, `N(N-1)`.
    (r"([≤<≥>(+*] ?|[i)]=|(?:[A-Z]|length) ?= ?|length |contains |^)([0-9]+)([A-Za-z])¶", "$1$2*$3"),
    (r"(¶[A-Za-z]|[0-9)])(\([A-Za-z0-9*]{1,3} ?[-+] ?[A-Za-z0-9]\))", "$1*$2"),
    (r"([≤<,] ?[A-Z]) (\([A-Z][-+]1\))", "$1*$2"),
    (r" - (the|an?|number)¶", " — $1"),
    (r"\] \[", "]["),
    (r"¶g[ua]{2}r[a-z]{1,4}teed¶", "guaranteed"),
    (r"⌈ ?\(?(@) ?/ ?2\)? ?⌉", "($1+1)/2"),
    // A primed list is the one that is given.
    (r"¶([a-z])'([_\[])", "$1$2"),
    // `최대 길이는 9` as `길이는 최대 9`.
    (r"(최[대소]) 길이 ([0-9])", "$1 길이는 $2"),
    (r"(최[대소]) ((?:[가-힣]+ )?[가-힣]+[은는]) ([0-9])", "$2 $1 $3"),
    (r"(최대 [0-9^]+)개의 숫자로 (?:구성|이루어)", "$1자리 자연수로 이루어"),
    (r"(문자|알파벳) (?:하나|한 ?글자)", "$1 1글자"),
    (r"(?:Each|Every) (?:character|letter) (?:in|of) (@) is (?:an? |one of |either )?", "$1 consists of "),
    (r"((?:first|last) (?:character|letter)[A-Za-z ]* is) an? ([a-z]+case)", "$1 $2"),
    (r"is (?:an?|one) ([A-Za-z ]*(?:letter|character))¶", "is a $1 of length 1"),
    // A range of character codes is no range of lengths.
    (
        r"(?:ASCII|아스키)[^0-9.]{0,50}([3-9][0-9])[^0-9]{1,30}(1[0-2][0-9])(?: \([a-z]+\)|\]| ?이하)?",
        "consists of codes_${1}_$2",
    ),
    (r"[Tt]he maxim(?:um|al) (?:possible )?value (?:of|for) (@) (?:is|will be) ([0-9])", "$1 is at most $2"),
    (r"non-?empty (string)", "$1"),
    (r"length-([0-9A-Za-z]+) (string|sequence)", "$2 of length $1"),
    (
        r"(?:is( guaranteed) to |will |always )*fits? (?:in|inside|into|within) (?:an? )?(?:signed )?32.bit (?:signed )?integer",
        "is$1 at most 2^31-1",
    ),
    (r"(2\^?[36][0-9]) -1", "$1-1"),
    (r"(@)시 (@)분 (@)초", "$1*3600+$2*60+$3"),
    (r"int ?범위를 (?:넘지|벗어나지) 않", "2^31-1 이하"),
    (r"int ?범위(?:의 정수|이다|입니다)|int ?로 한다", "-2^31 이상 2^31-1 이하인 정수"),
];

/// What stands in the middle of a formula, and is no part of it.
const REMARKS: Respellings = &[
    (r" ?\((?:ex ?[.:]|예 ?[:)])[^()]*\)", ""),
    (r" ?\(= ?[^()]*[가-힣][^()]*\)|,? \(?inclusive(?:ly)?\)?", ""),
    (r" ?\( ?= ?([A-Za-z]) ?\)", " = $1"),
    (r"^[A-Z][a-z]+(?: [a-z]{2,}){0,2}, ([^ ,]+ ?[≤<≥>=≠])", "$1"),
    (r"= [가-힣 ]+([=≤<])", "$1"),
    (r"\{([a-z_]{3,})\}|([∑Σ] ?)\{(@)\}", "$1$2$3"),
    (
        r"([가세]로|[행열]) ?\((?:[행열]|[a-z]{3,})\)|(길이|크기|개수|원소) ?\((?:[A-Za-z]|[가-힣, ]+)\)",
        "$1$2",
    ),
    (r"[가-힣]+\(([A-Za-z_]{3,})\)([의은는])", "$1$2"),
];

const LISTS: Respellings = &[
    // `Ar,c` has lost its subscript.
    (
        r"¶([A-Za-z])i, ?1(?:, ?[A-Za-z]i, ?2)?,? ?…,? ?[A-Za-z]i, ?[a-z]i?|¶([A-Za-z])(?:i, ?j|r,c)¶",
        "$1$2[i][j]",
    ),
    (r"¶([A-Za-z])([ij]), ?(i)( ?[=≠]| holds)", "$1[$2][$3]$4"),
    (r"([0-9]+) ?= ?([A-Za-z])_?1( ?[≤<])", "$2[1] = $1; $1 ≤ ${2}_1$3"),
    // `0 < A1 < B1 < A2 < … < BM < T`.
    (
        r"¶([A-Z])_1 ?([≤<]) ?([A-Z])_1 ?([≤<]) ?[A-Z]_2[^,;]*…[^,;]*[A-Z]_[A-Z]( ?[≤<][^,;)(]+)?",
        "${1}_i $2 ${3}_i$5; $3[i] $4 $1[i+1] ",
    ),
    // `1 ≤ a1 < a2 < … < an ≤ 9` as a range and an order.
    (
        r"¶([A-Za-z])(?:_?1|\[i\]\[?1\]?|i, ?1) ?([≤<>≥])(?: ?[A-Za-z](?:_?[23]|\[i\]\[?2\]?|i, ?2) ?[≤<>≥]?)* ?… ?[≤<>≥]? ?(?:[a-z][kmn] ?- ?1 ?[≤<>≥] ?)?[A-Za-z](?:\[i\]\[[A-Za-z_]+\]|i, ?[a-z]+|_?\[?[A-Za-z](?:-1)?\]?)( ?[≤<=≥>][^,;)(]+)?",
        "${1}_i$3; $1[i] $2 $1[i+1] ",
    ),
    (r"¶([A-Za-z]) ?= ?([A-Za-z])_i( ?[≥>][^;]*);", "$1 ≥ ${2}_i$3; $2[1] = $1;"),
    (r"([≤<] ?([A-Za-z])_i) ?= ?([0-9A-Za-z]+)[^;]*;", "$1 ≤ $3; $2[last] = $3;"),
    (r"([A-Za-z]+?)_?1 ?\+(?: ?[A-Za-z]+_?[23] ?\+)* ?… ?\+? ?(?:[A-Za-z]|[a-z]+_)_?[A-Za-z]¶", "$1.sum"),
    (r"¶([a-z])_?1[a-z]_?2 ?… ?[a-z]_?([a-z])¶", "a string $1 of length $2"),
    // `A1, A2, …, AN` as `A_i`.
    (
        r"([A-Za-z]+?)(?:_?[012]+|\[[012]\])(?:,? ?[A-Za-z]+(?:_?[0-9]+|\[[0-9]\]))* ?,? ?… ?,? ?[A-Za-z]_?\[?[A-Za-z0-9]+(?:[-+]1)?\]?",
        "${1}_i",
    ),
    (r"([≤<] ?)(@\[i\])( ?[≤<] ?@\[i ?\+ ?1\])( ?[≤<][^,;)]+)", "$1$2$4; $2$3"),
    (r"([≤<] ?[A-Za-z])\(i\)( ?[≤<])", "${1}_i$2"),
    (r"([0-9] ?≤ ?[a-z], ?[a-z]), ?([a-z] ?\* ?[a-z] ?≤)", "$1; $2"),
    (r"\[i \+ 1\]", "[i+1]"),
    // A neighbour whose subscript is on the line: `ei < si+1`.
    (r"¶([A-Za-z]+)[ij]( ?[≤<≥>≠] ?)([A-Za-z]+)[ij] ?([-+]) ?1¶", "$1[i]$2$3[i${4}1]"),
    (r"¶([a-z][A-Za-z]{2,})[ij]\.length", "$1.length"),
    (r"¶([A-Za-z])i ?([-+]) ?1( ?[≤<≥>≠] ?[A-Za-z])i¶", "$1[i${2}1]$3[i]"),
    (r"(@) ?= ?([^ ]+?),? or @ ?= ?", "$1 is $2 or "),
    (r"(^|\()(@) ?= ?(-?[0-9])(?:, ?| or )([0-9])($|[.,)]| [^≤<])", "$1$2 is $3 or $4$5"),
    (r"¶(?:equals? )?either (?:to )?(-?[0-9]) or to (-?[0-9])", "either $1 or $2"),
    (r"(@) is (?:either )?(-?[0-9]+) or (?:is )?(in the range|between)", "$1 = $2 or $1 is $3"),
];

/// `.len` and `.sum` are written after the name at first, so that one measure can build on another.
const KOREAN_MEASURES: Respellings = &[
    (r"(@) 의 |([A-Za-z][A-Za-z0-9_]+(?:\[.\])?) (길이|원소)", "$1${2}의 $3"),
    (r"원소 (길이|총? ?합)", "원소의 $1"),
    // In `A와 B의 원소` the words are said of both.
    (r"(@)(, ?|[과와] )(@)(의 (?:각 |모든 )?(?:원소의 길이|행과 열의 길이|원소))", "$1$4$2$3$4"),
    (r"(@) ?(?:배열|리스트|문자열)(?:의 | )?(각 |모든 |원소|길이|크기|[가세]로|행|열의)", "${1}의 $2"),
    (r"(@)(?:의 |에 (?:들어 ?있는|담긴) )(?:(?:원소|행|숫자|수|문자열)들?의? 개?수|자릿수)", "$1.len"),
    (r"(@)의 (?:행과 열|가로와 세로|세로와 가로)의? (?:길이|크기|개수)", "$1.len, $1[i].len"),
    (r"(@)의 (?:(?:각 )?(?:가로|열의?)|각 행의?) ?(?:길이|크기|개수)", "$1[i].len"),
    (
        r"(@)의 (?:각 |모든 )?원소들?의 (?:크기|값)|(@)의 (?:(?:각 |모든 )?원소들?|(?:각|모든) (?:수|값|행|문자열))",
        "$1$2[i]",
    ),
    (r"(@)의 (?:세로 ?|행의? ?)?(?:길이|크기|높이)", "$1.len"),
    (r"(@\.len) x (@\.len)", "$1*$2"),
    (r"(@)[은는] 길이가? (@)인 문자열 (@)개", "$1.len = $3 이고 $1[i].len = $2 인 문자열"),
    (r"(@)[은는] 길이[가는]? ", "$1.len은 "),
    (r"(@)(?:의|들의) (?:총 ?)?합", "$1.sum"),
    (r"([과와]) (?:문자열|배열) (@\.len)", "$1 $2"),
    // In `S와 T의 길이는` the length is that of both.
    (r"(^|[^.A-Za-z0-9_\]])(@)(, ?|[과와] )(@\.len)", "$1$2.len$3$4"),
];

const ENGLISH_MEASURES: Respellings = &[
    (
        r"(?i:each|every|all(?: the)?) (?:elements?|values?|integers?) (?:of|in) (?:the )?(?:array |list )?(@)",
        "$1[i]",
    ),
    (r"¶input\[i\]", "all values"),
    (r"of length ([0-9]+ to )", "of length from $1"),
    (r"length of (no|not|at|exactly|from|between|up) ", "length $1 "),
    (r"(?:[Tt]he )?lengths of (?:strings )?(@) and (@)", "$1.len and $2.len"),
    (r"sum of (?:the )?(?:length of|string lengths(?: of)?)", "sum of lengths of"),
    (r"sum of (?:lengths of )?\|(@)\|(?: \([a-z ]*\))?", "sum of |$1|"),
    (r"number of (?:letters|characters) in each ([a-z]+ is)", "length, for each $1"),
    (
        r"(?:total length|sum of (?:the )?lengths) of (?:all |the )*(?:strings )?([a-z]) and ([a-z])¶",
        "sum(len($1)+len($2))",
    ),
    (
        r"(?:total length|sum of (?:the )?lengths)(?: of)?(?: [A-Za-z']{2,}){0,5}? (over|does|is|across|among|in (?:all|the)|will)¶",
        "texts.len.sum $1",
    ),
    (
        r"(?:total length|sum of (?:the )?lengths) of (?:all |the )*(?:(?:strings|words) (?:in )?)?(@)",
        "$1.len.sum",
    ),
    (r"(?:the )?(?:length|size) of (?:the |each )?(?:string |array |list )?(@)", "$1.len"),
    (r"(\.len .*)that of (@)", "$1$2.len"),
    (r"(@\.len) and (@\.len) are (?:equal|the same)( and)?", "$1 = $2; $1 and $2 are"),
    (r"(@)\.(?:length|size)(?:\(\))?", "$1.len"),
    (r"sum (?:of )?([a-z])\^?2¶", "sum($1*$1)"),
    (r"\|(@)_1\| ?\+[^≤<]*…[ +]*\|@\|", "$1.len.sum"),
    (r"[∑Σ] ?([a-z]) ?\* ?([a-z])¶", "sum($1*$2)"),
    (r"Let ([a-z]) be (@\.len)", "$1 = $2"),
    (r"sum of (?:all )?\|(@)\||[∑Σ] ?\|(@)\|", "$1$2.len.sum"),
    (r"(sum of (?:all |the )*(?:values (?:of )?)?[hnm]) ?([kmnw])¶", "$1*$2"),
    (r"sum of (?:all |the )*(?:values (?:of )?)?\(?([a-z]) ?([-+*]) ?([a-z])¶(\+1)?\)?", "sum($1$2$3$4)"),
    (
        r"(?:[Ss]ums? of (?:all |the )*(?:values (?:of )?|array |given )?|[∑Σ] ?)(@(?:\.len)?)(?: values)?",
        "$1.sum",
    ),
    (r"\((?:[Tt]he )?(@\.sum)\)|(\.sum and )the (@\.sum)", "$1$2$3"),
    (r"the sum ([a-z])¶|^Sum ([a-z])¶", "$1$2.sum"),
    (r" as well as (the @\.sum)", " and $1"),
    (r"(\.sum), ([a-z]),? and ([a-z])¶", "$1, $2.sum and $3.sum"),
    (r"neither (?:the )?([^ ]+) nor (?:the )?([^ ]+)(.*) exceeds", "$1 and $2$3 does not exceed"),
    (r"(\.sum|sum\([^ ]+\)) and ([a-z])([ ,])", "$1 and $2.sum$3"),
    // However it is put, a sum in a problem with tests is over all of them.
    (
        r"(\.sum|sum\([^ ]+\)),? [a-z ]{0,40}(?:(?:test)?cases?|tests?|queries|(?:data)?sets?|inputs?|file)(?: data)?(?: and the (@\.sum) [a-z ]{0,30}cases)?",
        "$1, $2",
    ),
    (r",  +(?:both |also )?(does|do|is|will)", " $1"),
    (r"([^ ]+) and ([^ ]+) (?:does|do) not exceed ([^ ]+) and ([^ ,]+),? respectively", "$1 ≤ $3; $2 ≤ $4"),
];

const RELATIONS: Respellings = &[
    (r"(@\.len)[은는] (@\.len)보다 (?:1|하나) ?(?:작|적|짧)[가-힣]*", "$1 = $2-1 "),
    (r"(@\.len)(?:[과와] (@\.len)[은는] (?:서로 )?같으며, 이는)", "$1 = $2 이며, ${2}은"),
    (
        r"(@\.len)(?:[과와] (@\.len)[은는] (?:서로 |항상 )?|[은는] (?:항상 )?(@(?:\.len)?)[과와] )같[가-힣]*",
        "$1 = $2$3 ",
    ),
    (
        r"(@\.len)[은는] (?:항상 )?\(?((?:[0-9]+|@(?:\.len)?)(?: ?[-+] ?[0-9])?)\)? ?(?:개|자리)?(입니다|이다|이[며고]|인 )",
        "$1 = $2 $3",
    ),
    (r"(@\.len) is (?:exactly |equal to )?([0-9]+|[A-Za-z]|@\.len)\.$", "$1 = $2"),
    (r"(@\.sum) is (?:exactly |equal to )?([0-9]+|[A-Za-z])\.?$", "$1 = $2"),
    (r"^((?:단, )?(@)[은는] .*[며고], )(-?[0-9]+)[이가] 아(?:닙니|니)다", "$1$2 ≠ $3"),
    (r"(@\.sum)[은는] (?:항상 )?([0-9]+|@)(입니다|이다)", "$1 = $2 $3"),
    (
        r"합이 ([0-9A-Z]+(?:-1)?)인 (.*?주어)|[을를] 모두 더하면 ([0-9A-Z]+)이다",
        "의 합은 $1$3 이상 $1$3 이하인 $2",
    ),
    (r"길이의 총? ?합 (@)", "; sum(len(S)) = $1 "),
    (r"(@) and (@) have (?:the same|equal) length", "$1.len = $2.len"),
    (r"(^|[ (])(@)[과와] (@)[은는] (?:항상 )?(?:같지 않|서로 다[르릅])[가-힣]*", "$1$2 ≠ $3 "),
    (r"(@)[은는] (-?[0-9]+)[이가] 아(?:닙니|니)다", "$1 ≠ $2"),
    (r"(@) ?= ?(@) ?[와과] 같은 (경우|입력)", "$1와 $2가 같은 $3"),
    (r"^(@), (@)[은는] 다른 [가-힣]+", "$1 ≠ $2 "),
    (
        r"(@)[과와] (@)[이가] 같은 (?:[가-힣]+인 )?(?:경우|입력)[은는] (?:없|[가-힣]+지 않)[가-힣]*",
        "$1 ≠ $2 ",
    ),
    (r"(@) ?= ?(-?[0-9]+)이(?:면서|고) (@) ?= ?(-?[0-9]+)인 ", "($1, $3) = ($2, $4)인 "),
    (r"(@)[과와] (@)[이가] (?:모두|동시에|둘 다) (-?[0-9]+)인 ", "($1, $2) = ($3, $3)인 "),
    (r"^([^=]+)=([^=가-힣]+)인 (?:경우|입력)[은는] (?:없|(?:입력으로 )?[가-힣]+지 않)[가-힣]*", "$1≠$2 "),
    (r"(@) ?≠ ?(@|[0-9]+) or (@) ?≠ ?(@|[0-9]+)\.?$", "($1, $3) ≠ ($2, $4)"),
    (r"( |^)(짝수|홀수) (@)((?: ?\([^()]*\))?[이가] 주어[가-힣]+)", "$1$3$4. ${3}은 $2"),
    (r"(짝수|홀수)인? (자연수|정수) (@)", "${3}은 $1이고, $2 $3"),
    (r"0이 아닌 ((?:[두세네] (?:개의 )?)?정수 (@(?:, @)*)[이가] 주어[가-힣]+)", "$1. $2 ≠ 0"),
    (r"¶([A-Za-z]) — (?:is |an )(even|odd)", "$1 is $2"),
    (r"(even|odd) ((?:positive )?integers) ([A-Za-z] and [A-Za-z])¶", "$2 $3, $3 are $1,"),
    (r"(even|odd) ((?:positive )?(?:integer|number)) ([A-Za-z])¶", "$2 $3, $3 is $1,"),
    (r"^There (?:is|exists) (?:an|some|at least one) i such that (@) ?(?:≥ ?1|> ?0)\.?$", "$1.sum ≥ 1"),
    (r"(^|[ (])([A-Z])[은는] (?:항상 )?((?:[0-9]\*)?[23]\^?[a-z]) ?(?:수|꼴|형태)이다", "$1$2 = $3 이다"),
    (r"^(@(?: ?[-+*] ?@)+) (?:is at most|does not exceed) ", "$1 ≤ "),
    (r"(@)(?:, |[와과] )(@)([이가] 주어지[며고],? )두 (?:수|정수)는", "$1, $2$3${1}와 ${2}는"),
    (r"(@) (?:divides|is a divisor of) (@(?:\.len)?)", "$2 is divisible by $1"),
    (r"^(@) is (?:not earlier|no earlier) than (@)\.?$", "$2 ≤ $1"),
    (r"(@) has an? (even|odd) length", "$1.len is $2"),
    (r"(@) and (@) are not equal", "$1 ≠ $2"),
    (
        r"(@) is an? (?:string of (even|odd) length|(even|odd)-length string)",
        "$1.len is $2$3, and $1 is a string",
    ),
    (
        r"^(.*[≤<].*?),? (?:if|when|for (?:each|all|every) i such that) (@ ?[=≠] ?[0-9]+)[.,]?$",
        "If $2, then $1",
    ),
    (r#"(["'].["'])[과와] (["'].["'])([은는] [가-힣 ]*(?:번|개|하나)씩[가-힣 ]*)"#, "$1$3, $2$3"),
    (
        r"(@\[[0-9]\]|^[A-Za-z]_?[01]?)(?:\[i\])?(?:의 값)?[은는] (?:[가-힣 ]+며, )?항상 (-?[0-9]+)(이다|입니다|이고)",
        "항상 $1 = $2 $3",
    ),
];

const CALLS: Respellings =
    &[(r"(@)\.len", "len($1)"), (r"(len\(@\)|@)\.sum", "sum($1)"), (r"\| ?(@) ?\|", "abs($1)")];
