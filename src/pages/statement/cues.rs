//! Tells sentences that may restrict the input from those that only describe it.
//!
//! A needless comment costs the user a glance, and a missed rule a false counterexample. So in the input
//! and limits sections a sentence counts as a restriction unless it is known to be harmless.

use super::pieces::without_permissions;
use crate::pages::text::{groups, is_hangul, number};

/// Whether `rest`, a clause without the claims that were read from it, may hold a rule.
/// In a section of limits, any word beside a list of characters counts.
pub fn may_restrict(rest: &str, has_claims: bool, is_in_limits: bool) -> bool {
    // No pattern can take its letters from a value.
    if groups(first_letters_cue(), rest).into_iter().any(|count| number(count).is_none()) {
        return true;
    }
    let rest = without_permissions(rest);
    match lists_characters(&rest) {
        Some(true) => return false,
        Some(false) if is_in_limits && !rest.is_ascii() => return true,
        _ => {}
    }
    let always_restricts = regex!(
        "(근|해|몫|평균|결과)[은는] 항상 정수|(contains|occurs) [A-Z] (letters|times)|vertices .*clockwise",
        // Not every text is the result of some process.
        "[한된] 결과가 주어|(압축|암호화|인코딩)된 [가-힣]+[이가] |encoded format",
        "(시작|앞|끝|뒤)에?는? 공백",
    );
    if always_restricts.is_match(&rest)
        || !has_claims && regex!("generated|satisf(y|ies) the").is_match(&rest)
    {
        return true;
    }
    // In an input section, a sentence that starts with "if" tells what a value means.
    let tells_a_meaning = regex!("^(?:And )?[Ii]f |^ *(?:means|indicates) ").is_match(&rest)
        && !regex!("guarantee|must|always|never|will|also|the answer").is_match(&rest);
    if tells_a_meaning && !is_in_limits {
        return false;
    }
    // A formula that no claim was made of.
    if regex!("[A-Za-z0-9)] ?[≤≥] ?[-(A-Za-z0-9]").is_match(&rest) {
        return true;
    }
    let rest = harmless_phrase().replace_all(&rest, " 주어 ");
    // An input section explains its values at length, where a list of limits seldom does.
    let explains = regex!(
        "(?i:correspond|stands for|marked|labell?ed|numbered|indexed|^otherwise|^if |see the|written|separated)",
        "번호[는가]? .*[01]번?(부터|이다)|이라고 하자|구분[되된]",
    );
    let is_description = description().is_match(rest.trim_start_matches("The given "))
        || !is_in_limits && explains.is_match(&rest);
    // A Korean sentence that ends in an action tells of the task, and one that ends in a state may tell of the input.
    let is_an_action = regex!("[가-힣&&[^하]]다[.)]*$").is_match(rest.trim())
        && !regex!("(?:[이입있없않같크큽작길깁많적]|다[르릅]|주어|존재|만족|포함|보장|가정|나[오옵온]|들어|따[르른릅]|한정|제[공한]|[가갖][지집진는습]|[된됩]|시작|끝|등장|일치|생략|순서대로 [가-힣]|[0-9A-Za-z)] ?)[가-힣]{0,4}다[.)]*$").is_match(rest.trim());
    // What is said of a symbol with no word for "all" and no number tells what it means.
    let defines = match is_in_limits {
        true => regex!(r"^[a-z_]+(?:\[i\][^ ]*|의 i번째 [가-힣]+)(?:[은는]|에는) |좌표는 \([01], ?[01]\)"),
        false => regex!(r"[A-Za-z](?:_?[0-9a-z])?\)?(?:[은는] |이?라고 하자)", "^[ -~]+$"),
    };
    let says_more = regex!(
        r"[^A-Za-z_\[(][0-9]+[^번)\],0-9]|모[든두]|형태|꼴|배수",
        r"(?i:\b(?:all|each|every|any|both|must|will|one|two|some|order|input|known|form|letter|called|random[a-z]*)\b)"
    );
    let is_a_definition = defines.is_match(&rest) && !says_more.is_match(&rest);
    let is_unknown = !has_claims
        && rest.trim().chars().count() > 8
        && !is_description
        && !is_an_action
        && !is_a_definition;
    // Beside a claim, these words only stress it.
    let is_promise = !has_claims
        && regex!(r"항상|보장|반드시|무조건|가정[해하한합]|sum\(", "(?i:guarantee|always|assume)")
            .is_match(&rest)
        && (!rest.is_ascii()
            || regex!(r"[(=]|[2-9]| is in ").is_match(&rest)
            || has_a_telling_word(&rest, |_| false));
    let has_unread_number = has_claims
        && (is_in_limits || rest.contains("sum("))
        && regex!("(^|[^A-Za-z_0-9])[0-9]{2}").is_match(&rest);
    // What is done, or is to be done, has a restriction's words too.
    let is_a_deed = is_an_action
        && !has_claims
        && !regex!("입력|주어|항상|보장|가정|[않없]습|[않없][는]?다").is_match(&rest)
        && regex!("[을를만] ([가-힣]+ ){0,2}[가-힣]+다[.)]*$").is_match(rest.trim());
    !is_a_deed && (is_unknown || is_promise || has_unread_number || restriction().is_match(&rest))
}

/// As in "the first k Latin letters". Its group is their count.
pub fn first_letters_cue() -> &'static regex::Regex {
    regex!(
        "to the ([a-z])-th letter",
        "first ([a-z]+|[0-9]+) (?:[a-z]+case |capital |small )?(?:(?:Latin|English) (?:[a-z]+case )?(?:letters|alphabet)|letters (?:of|from) (?:the )?(?:Latin |English )?alphabet)"
    )
}

/// Whether what is left of a limit in English has a word that is more than grammar or the name of a kind of value.
pub fn has_a_telling_word(rest: &str, is_a_name: impl Fn(&str) -> bool) -> bool {
    const PLAIN: &str = "the and are all each both for any not has have does will that with from than its their also but \
        there this these those which where such then other except either one two only exactly given input guaranteed \
        generated note here can total inclusive inclusively every holds following most least range between \
        value integer number numeric numerical string character letter digit symbol alphabet word space array list \
        element length size sum graph tree edge node vertex vertice undirected directed simple query querie test \
        testcase case type kind format first second third pair point answer lower upper lowercase uppercase english \
        positive negative non empty real decimal binary consist consisting contain containing represent valid order \
        problem statement file line row grid cell index indice road path len abs min max mod whose satisfying satisfie denote event \
        sequence place tuple coordinate form parent entrie operation listed among occur once ascii four result \
        indexed dimensional square rectangular large long single boolean alphanumeric circular cyclic huge very unsorted \
        latin small capital printable through composed uppercase provided assume you";
    let is_plain = |word: &str| {
        let word = word.to_lowercase();
        PLAIN.split(' ').any(|plain| plain == word || Some(plain) == word.strip_suffix('s'))
    };
    let rest = without_permissions(rest);
    // A sign's name stands before it, as in "a dash '-'".
    let rest = regex!(
        r#"(?:[a-z]+ ){1,2}\(?['"][!-/:-@\[-`{-~ ]['"]|"[^"]*"|'[^']*'| [A-Z][a-z]+|\(i\.e\..*|^Note:.*"#
    )
    .replace_all(&rest, " ");
    let mut words = regex!("[A-Za-z][A-Za-z0-9_]{2,}").find_iter(&rest).map(|word| word.as_str());
    words.any(|word| {
        word[1..].bytes().all(|byte| byte.is_ascii_lowercase()) && !is_plain(word) && !is_a_name(word)
    })
}

/// For a sentence that says what a value is made of, whether it only lists characters or choices.
pub fn lists_characters(rest: &str) -> Option<bool> {
    let cue = regex!(
        "이루어[져진짐]|구성(?:[되된]|$)|조합[되된]|[로값]만|중 하나|문자(?:이다|만 있다)",
        "(?i:consist(s|ing)?|composed) (only )?of|only contains?|contains? only"
    );
    cue.find(rest)?;
    // Its subject, what the characters mean, and the quoted ones themselves.
    let aside = regex!(
        "^[^,첫번]*?[은는] (?:[^,]*(?:나타내는|의미하는|위한),? )?",
        "[며고],? .*(의미|나타|뜻).*",
        r"^(?:Each |The string |String )?(?:[!-~]+, )*[!-~]+(?: and [!-~]+)? (?:is|are|consists?) |,? (?:where|denoting|representing) .*",
        r#""[^"]*"|'[^']*'"#,
    );
    let known = regex!(concat!(
        "^(?:원소|문자열?|알파벳|영문자?|영어|한글|특수|영?[대소]+문자|숫자|공백|아라비아|정수|자연수|배열|단어|값|형[태식]|구조|길이|괄호",
        "|모든|모두|전부|각각?|[두세네]|오직|또는|혹은|그리고|다음|같은|둘|중|하나|개|부터|까지|사이|순서대로",
        "|이루어[져진]|구성(?:[되된]어?)?|으며|있(?:으며|고|음)?|보장|[된됩]|니다|가집니다|[입습]니다|이[며고]|[으로만와과의들이가인다은는]|[^가-힣])+$",
    ),);
    let english = regex!(
        "^(?i:only|consist(s|ing)?|composed|strings?|each|all|of|the|an?|and|or|from|to|in|both|any|valid|ascii|lower(-?case)?|upper(-?case)?|case|non-empty|small|capital|english|latin\
         |alphabets?|with|non-?empty|letters?|characters?|decimal|digits?|spaces?|symbols?|length|whose|is|it|that|guaranteed|given|also|can|contains?|[a-z]?)$"
    );
    let is_known = |word: &str| match rest.contains(is_hangul) {
        true => known.is_match(word) && !word.ends_with("]로만"),
        false => {
            english.is_match(word.trim_matches(|c: char| !c.is_alphabetic()))
                && !regex!("[0-9]{2}").is_match(word)
        }
    };
    Some(aside.replace_all(rest, " ").split_whitespace().all(is_known))
}

/// Whether a sentence of the story, which brings in a value of the input, also says what that is like.
pub fn restricts_what_is_given(rest: &str) -> bool {
    // As in "Given a palindromic string".
    let described = regex!(
        "(?:[Gg]iven|and) (?:an?|two|three) ((?:[a-z0-9-]+ ){1,3}?)(?:string|array|list|matrix|grid|integer|number)s?[ ,.]"
    );
    let mut adjectives = groups(described, rest).into_iter().filter_map(|words| words.rsplit("of ").next());
    adjectives.any(|words| !words.contains("array") && has_a_telling_word(words, |_| false))
        || !harmless_phrase().replace_all(rest, "").trim().is_empty() && regex!(
        "서로 다[른르릅]|중복|정렬[된되]|[름림]차순|순열|유일|항상|반드시|않는 (정수|자연수|문자열) [A-Za-z]|(하나|한 [개명])[만를을]? (빼|제외)",
        r"(?i:\b(?:distinct|unique|sorted|permutation|connected|acyclic|tree|valid|always|exactly once|no two|(?:in|de)creasing order)\b)",
    )
    .is_match(rest)
}

fn restriction() -> &'static regex::Regex {
    regex!(
        "[않없≤<≥>≠]|[^ ] ?= ?[0-9A-Za-z(']|strings? (?:start|begin|end)s? with|아[니닌닙]",
        "적어도|일관|가능한 [가-힣]+[로만] 주어|[2-9두] ?개씩|존재|연결되어 있|[0-9]:[0-9]|제외|맞는|올바른|보다 [가-힣]",
        r#"항상 ['"]?[0-9A-Z#.]['"]?[이가으로입]"#,
        "서로|다[르른릅]|중복|유일|같[다고으습]",
        "[^만지]만 |만[이으]|[번개]만|중 하나",
        "이상|이하|최[대소]한? ?(?:[0-9]|한|두|소수점)|합[은이]",
        "차순|사전 ?순으로 (?:주어|정렬)|하는 순|정렬[되된돼]|것부터|작은 수부터|순열",
        "배수|[0-9][가-힣]? 단위로|[짝홀소]수|제곱|항상 [!-~]+으?로 (?:시작|끝)",
        // A count of something, as in `구멍은 한 개이다`.
        "(?:[0-9]|한|두) ?(?:번씩|[개번](?:이다|입니다| ?이며| ?이고| 있))",
        r"(?i:never|\bnot?\b|distinct|without repe|(?:equal|same) length|(?:are|all|and|is|be|pairwise) (?:differ|equal[ .][^t])|unique|exactly|at (?:least|most))",
        r"(?i:sorted|chronological|\bonly\b| sum |\beven\b|\bodd\b|prime|composite|permutation)",
        r"(?i:connected|acyclic|\btree\b|\bvalid|\bexists?\b|divisible|multiple of|\bexcept\b|\bsame (?:[^f])|(?:in|de)creasing|(?:a|de)scending|such that|equals the (?:number|length)|power of|be (?:represented|expressed) as)",
        r"(?i:balanced|regular|polygon|positive area|correct [a-z]* ?(?:bracket|paren))|다각형|부모|\]\[[0-9]+\] is",
    )
}

/// Phrases that have a restriction's words and hold no rule, or one that is read or guessed elsewhere.
fn harmless_phrase() -> &'static regex::Regex {
    regex!(
        "(?:공백|빈 ?칸|띄어쓰기)[은이]? ?없|방향성?[이은] 없",
        "다음과 같|[와과] 같[이은]|아래와 같",
        "하나 이상의 (?:공백|빈)|(?:공백|빈 ?칸)이 하나(?: 이상)? 있|(?:제약 ?조건|입력)[은이] 없|끝날? 때",
        // How long a text or a list is, and which characters it has, are read or guessed elsewhere.
        r"exactly [a-z0-9]+(?: ?- ?[0-9])? +(?:[A-Za-z-]+ ){0,3}(?:integers?|numbers|characters|letters|digits|symbols)",
        r#"(?:letters|characters|digits|['"01]) only|only (?:of )?(?:the )?(?:characters|[01] and)|(?:and|it|strings?|lines?|words?) (?:[A-Za-z] )?(?:is|are|in) not empty| an only|(?:without|contains no|not contain) (?:any )?(?:spaces|separators)"#,
        r"(?:lines?|input|data|them) (?:contain[a-z]*|consists of) (?:the [a-z]+ of )?(?:exactly|only) [a-z0-9]+ (?:[abd-km-z]|$)",
        "^Additional constraints? on (?:the )?input:?$|^The (?:input|test cases) (?:is|are) generated such that:",
        "(?i:(?:(?:Here|[Nn]ote),? )?(?:it is|it's|the constraints) guarantee[ds]? that +(?:for (?:all|every)[ .]*)?[.)]*$)",
        "[은는] 2차원 [가-힣]+ 배열|^주의 ?:.*|.*[로고] (?:(?:간주|판단|취급)[합한]|봅니다).*|(?:고려|생각|구분을? ?)하지 않|대(?:문자와 )?소문자를 구[분별][합함한]|there (?:is|are) no (?:constraints?|limits?|restrictions?) on.*|not contain any other characters.*|외[에의] (?:다른 )?문자는 주어지지 않[가-힣]+",
        // Scores, examples, and what is only said to have no limit.
        r"^전체 배점.*|^\(?예[):] .*|^[^,]*(?:제약|제한|제약 ?조건)[은이] 없다\.$|.*(?:무작위 순서로|순서 ?없이) [가-힣 ]+\.$",
        ".*시간[은이] (?:없다|(?:걸리|소요되)지 않는다)고 가정.*|^[^,]*[은는] (?:항상 |모두 )*(?:정수|자연수)(?:이다|입니다)[.)]*$",
        "[^,]*없다고 가정하[며고],? ",
        // How things are numbered, and how many tests or lines there are.
        "^[^,]*[01]부터 [A-Za-z](?:-1)?(?:까지|인)[^,]*(?:번호|표현|숫자)[^,]*$|하나 또는 그 이상의",
        "^(?:또한, )?[^,]*마지막[^,]*(?:처리|해석)하지 않는다|빈 ?칸이 하나씩 있",
        // A form, and a row of a legend.
        r#"^"[^"]*"(?:[은는] [^"]* (?:명령|연산)입니다[.])?$"#,
        r"^\| [^|]{1,12} \| [^|]* \|$",
        // What a value means.
        r"(?:[0-9'] ?[은는] [가-힣 ]+, [가-힣 -]*)+[0-9] ?[은는] [가-힣 ]+(?:나타낸|의미한)다",
        "[가-힣]+ [가-힣]+[은는] [0-9]으?로 (?:표시|나타)|'='",
        "[^()]*[다라]는 (?:뜻|의미|말|얘기|이야기)[이입]",
        "(?:^|, )이는 .*(?:뜻|의미)|[^,]*[을를] (?:의미|뜻[하한합]|나타[냅낸내])|[가-힣]+ 수 없는 [가-힣]+",
        // Which characters or values there are.
        r#"(?:문자|숫자|알파벳|공백|괄호|['"0-9A-Z\])])들? ?으?로만"#,
        r#"['"0-9A-Z] ?중 하나|[0-9A-Z] (?:또는|혹은) [0-9A-Z]+ ?입"#,
        "(?i:only (?:of )?(?:lower|upper|digits|english|latin|letters))",
        "항상 정수|00:00.{0,10}23:59",
        r"(?i:(?:consists?|consisting|contains?|composed) only|only (?:consists?|contains?|of))",
        "(?i:input is generated such that|an integer such that +[.]?$|(?:consists of|contains) exactly (?:$|[a-z0-9]+ (?:lines?|integers)))",
        ",? where [^≤<≥>≠]*$|번호는 [01]번부터[^,]*|추가적?인? (?:제약|제한)[^.]*",
        "^If .*(?:it|this|that) means.*|not separated|^This is the",
        // Words that only pick out the thing whose number or size is given.
        "(?:[가-힣&&[^같치복소가넘크작차르]]지 않[은는았]|존재하는|(?:있는지|인지) (?:없는지|아닌지)) [가-힣][^,]*(?:[이가] 주어[진집지]|, )",
        ", (?:denoting|describing|indicating|representing|meaning) [a-z -]*[.]?$|that define [a-z ]*",
        "(?:[로만]만|문자만) (?:이루어|구성|되어|들어)",
        // What a value counts.
        "[^,.()]*의 (?:개?수|크기|길이)(?:[를을] 나타내는 [가-힣]+)?(?: ?[A-Za-z]|[이가] 주어|[과와] )",
        r"the [a-z ]{0,30}number of [a-z ]*|— .*|\([^()]*≠[^()]*\)",
        r"(?i:(?:test|example)s? [^.]*(?:multiple|several)|there is an? (?:empty|blank) line)",
        "(?i:(?:the|and) only|only (?:one )?(?:input )?line|in (?:that|this|the following) order|[io]n the same line)",
        // What a player may do, or may not.
        "^[^모항반임어]*(?:[^같될있많클작올넘질칠일재성달장 ][할줄꿀갈을일]) 수[는도]? (?:있|없)(?:다|습니다)[.)]*$",
        // What is to be printed or returned, and how.
        ".*(?:%lld|%I64d|64-bit integer type|[Hh]acks?|pretests)(?-u:\\b).*",
        ".*(?:(?:return|리턴|반환) ?(?:합|하|해)|(?:하|으)면 [됩된]|정의[합한]|신경 쓰지|위치합니다).*",
        "(?i:.*(?:can be (?:shown|prove[dn])|can (?:show|prove)|under (?:the|these|given) [a-z ]*(?:constraints|restrictions)).*)",
    )
}

fn description() -> &'static regex::Regex {
    regex!(
        "주어|입력|줄|의미|나타[내낸냅]|뜻|이루어|구성|형[태식]|담[겨고긴]|공백|단위|양방향|예를 들어|^[^0-9]*케이스는 ",
        // A legend: `'#'은 벽`, `S : 시작`, `d가 1인 경우`.
        r#"^\(?['"]?[!-~]{1,2}['"]? ?(?:은|는|:) |[0-9]인 경우"#,
        // A definition with no number in it.
        "^[^0-9]*[은는] [^0-9]*(?:수|정수|배열|문자열|크기|길이|무게|값|번호|위치)(?:이다|입니다|다)?[. )]*$",
        "[은는] 정수",
        r"len\([^ ]+\)[은는] [A-Za-z0-9-]+[인입]",
        "(?i:line|contain|consist|follow|denot|descri|given|represent|integer|standard|test|letters|either|string|is .* or |direct|means)",
        // What a symbol stands for.
        r"^[A-Za-z_0-9]+(?:\[[^\]]*\])*(?:[은는] [^0-9]*입니다| = )|整数|文字|入力|∈|query",
    )
}
