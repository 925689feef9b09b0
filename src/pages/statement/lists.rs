//! Cuts a Korean list of things, such as `학생 수와 사과 개수, 그리고 K`, into its items.

/// The items, without the particles that join them.
pub fn items(list: &str) -> Vec<&str> {
    let joint = regex!(r"([가-힣]?)(?:([과와]),? |, ?| 및 )(?:그리고,? )?| 그리고,? ");
    let mut items = Vec::new();
    let mut start = 0;
    for found in joint.captures_iter(list) {
        let at = found.get_match().range();
        let last = found.get(1).map_or("", |last| last.as_str());
        let is_in_a_remark = list[..at.start].rfind('(') > list[..at.start].rfind(')');
        if !is_in_a_remark && found.get(2).is_none_or(|particle| joins(last, particle.as_str())) {
            items.push(&list[start..at.start + last.len()]);
            start = at.end;
        }
    }
    items.push(&list[start..]);
    items.into_iter().map(str::trim).filter(|item| !item.is_empty()).collect()
}

/// 과 follows a syllable that ends in a consonant, and 와 any other. So 사과 is one word.
fn joins(syllable: &str, particle: &str) -> bool {
    let Some(last) = syllable.chars().next() else { return true };
    let ends_in_a_consonant = !(last as u32 - '가' as u32).is_multiple_of(28);
    ends_in_a_consonant == (particle == "과") && !"결통학경성".contains(last)
}

/// The things that a clause says are given, in their order.
pub fn given(clause: &str) -> Vec<String> {
    let verb = regex!(
        "(?:의 정보)?(?:[이가을를] (?:[^,]*(?:주어|입력|들어)|나타|의미)|으?로 (?:이루어|구성)|(?:이다|입니다)[.]?$)"
    );
    let lead = regex!(
        "^.*(?:줄(?:에는|에|엔|은|부터는?|까지는?|마다)|걸쳐서?|하나씩|케이스[는가]|결과는|정수는),? "
    );
    let clause = &clause[lead.find(clause).map_or(0, |lead| lead.end())..];
    let mut things = Vec::new();
    for item in items(clause) {
        // In `상근이가 고른 수가 주어진다` only the last particle ends the list.
        let starts = item.char_indices().filter_map(|(at, _)| verb.find_at(item, at));
        let Some(end) = starts.min_by_key(|found| (std::cmp::Reverse(found.end()), found.len())) else {
            things.push(item.to_owned());
            continue;
        };
        let last = item[..end.start()].trim_end_matches("의 정보");
        // In `국어, 영어, 수학 점수` the last word belongs to each.
        if let Some((_, shared)) =
            last.split_once(' ').filter(|_| regex!("^[가-힣]+[^의] [가-힣]+$").is_match(last))
        {
            things
                .iter_mut()
                .rev()
                .take_while(|thing| !thing.contains(' '))
                .for_each(|thing| *thing += &format!(" {shared}"));
        }
        things.push(last.to_owned());
        // Whole clauses are no things, and neither are the two ends in `역과 역을 잇는 구간`.
        let is_a_thing = |thing: &String| !regex!("되는데|이고 |^[가-힣]+[을를] (연결|잇)").is_match(thing);
        return if things.iter().all(is_a_thing) { things } else { Vec::new() };
    }
    Vec::new()
}
