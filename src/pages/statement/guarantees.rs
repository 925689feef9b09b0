//! Finds the few sentences of the story and of the output section that promise something about the input.

/// Whether a sentence of the output section states a fact of the answer, which holds only for some inputs.
pub fn is_a_fact_of_the_answer(text: &str) -> bool {
    regex!("적어도 하나 존재한다|(결과|[A-Z]|합|값|개수|[^가-힣]수|거리)[은는] .{0,20}(이하(의 [가-힣 ]+)?이다|넘지 않는다|작거나 같[가-힣 ]*다)|길이는 항상|(result|answer) will (be no greater than|not exceed)")
        .is_match(text)
        && !regex!("출력한다|오차|error|can be (shown|prove)").is_match(text)
}

/// Whether a sentence of the story promises something about the input.
pub fn is_guarantee(text: &str) -> bool {
    let is_a_theorem = regex!(
        "(?i:can be (shown|prove)|can (show|prove)|under [a-z ]*(constraints|restrictions))|증명|998 ?244 ?353|finite|to guarantee|irreducible|시간[은이] (없다|(걸리|소요되)지 않는다)고|not guarantee"
    );
    // Most of what a story lets one assume is about its world, and not about the input.
    let is_of_the_world = regex!("(?i:you (may|can) assume)").is_match(text)
        && !regex!("input|given|valid|exist|always|at (least|most)|unique|distinct|test|exactly|only|answer| all | no |[≤<=]").is_match(text);
    !is_a_theorem.is_match(text)
        && !is_of_the_world
        && regex!(
            "(경우|입력|데이터|것)만이? .{0,12}(주어|들어|입력)",
            "주어지지 ?(는 )?않|보장[되된한할합됩]",
            "(경우|입력)[은는] 없(다|습|으|고)",
            "입력(에는|에서|으로|은) .{0,40}(없|않는?)(다[^면]|다$|습)",
            "모든 .{0,24}[은는] .{0,24}로 (시작[하되]고|시작[한된]다|끝난다)",
            "((없다|존재한다|않는다|다르다|가능하다)고|[않없]는 것으로) 가정",
            "항상 .{0,10}(이다|이고|이며|입니다)",
            "(항상|반드시) .{0,24}(존재|가능|수 있|유일)",
            "도록 (주어|구성되어)|^[^0-9]*[은는] [0-9]+ ?(자리를 넘지 않는다|의 배수이다)",
            "(가장자리|테두리|가장 바깥)[^.]{0,40}(에는 [^,]{0,16}(없|않)|항상)",
            "(답|이 [값수]|경우의 수|방법의 수)[은는] .{0,30}(보다 작|이하|넘지 않)|항상 정?답[은이의]",
            "will always exist",
            "^(There (is|are) no|No) (road|edge)s? .*itself|(^Any|^Each|[Ee]very) (two|pair) .* (is|are|be) .*(at most|no more than) one [a-z]",
            "(도로|간선|길)[은는] 유일하|^(The number )?[A-Za-z] is (always )?(an )?(even|odd)( number)?[.]$",
            "(?i:guarantee[ds]? that|is guaranteed|(generated|designed) (s(uch|o)|in such a way) that|you (may|can) (safely )?assume|^assume .*will (contain|have)|^note that no two)",
        )
        .is_match(text)
}
