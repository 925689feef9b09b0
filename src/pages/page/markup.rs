//! Turns the Markdown and TeX of a statement into the plain text that a reader sees.

use regex::Captures;

use crate::pages::text::replaced;

/// Subscripts come out as `A_i` and superscripts as `10^9`.
pub fn plain(text: &str) -> String {
    let text = without_scripts(&without_tex(&without_markdown(text)));
    // In quotes, or in a run of signs, a dollar is a character.
    let text = regex!(r#"('\$'|"\$"|#\$%)|\$"#).replace_all(&text, "$1");
    let marks = [
        ("{,}", ","),
        ("`", ""),
        ("**", ""),
        ("''", "'"),
        ("\u{200b}", ""),
        ("\u{2061}", ""),
        ("\u{feff}", ""),
        ("\u{8}", ""),
        ("∣", "|"),
        ("−", "-"),
    ];
    regex!(r"[^\S\n]+").replace_all(&replaced(&text, &marks), " ").into()
}

fn without_markdown(text: &str) -> String {
    // A variable's name and a grid's character are both set as code, and only a letter can be either.
    let text =
        regex!(r"`(?:([^`\s\w])|([^`\n]*))`").replace_all(text, |found: &Captures| match found.get(1) {
            Some(character) => format!("'{}'", character.as_str()),
            None => found[2].to_owned(),
        });
    // A star after a name is a product's.
    let text = regex!(r"(^|[^A-Za-z0-9*)\]'\x22])\*([A-Za-z][A-Za-z0-9_{}]*)\*").replace_all(&text, "$1$2");
    regex!(r"!?\[([^\[\]]*)\]\((?:https?:|/)[^()]*\)").replace_all(&text, "$1").into()
}

fn without_tex(text: &str) -> String {
    let style = regex!(
        r"\\(?:[hv]space|color)\{[^{}]*\}",
        r"\\(?:text[a-z]*|math[a-z]*|operatorname)\s*\{([^{}]*)\}"
    );
    // One style may lie within another.
    let text = style.replace_all(text, "$1");
    let text = style.replace_all(&text, "$1");
    let text = regex!(r"\\[, ] ?([0-9]{3})").replace_all(&text, |found: &Captures| {
        let follows_a_digit = text[..found.get_match().start()].ends_with(|c: char| c.is_ascii_digit());
        if follows_a_digit { format!(",{}", &found[1]) } else { found[0].to_owned() }
    });
    let fraction = regex!(r"\\d?frac\s*\{([^{}]*)\}\s*\{([^{}]*)\}", r"\{([^{}]*?) *\\over +([^{}]*)\}");
    let text = fraction.replace_all(&text, "($1$3)/($2$4)");
    let text = regex!(r"\\not ?=").replace_all(&text, " ≠ ");
    let text = regex!(r"\{([0-9]+)\}\^").replace_all(&text, "$1^");
    let command = regex!(r"\\([a-zA-Z]+|[^a-zA-Z\n])");
    command.replace_all(&text, |found: &Captures| tex(&found[1]).to_owned()).into()
}

/// Puts subscripts and superscripts on the line, without their braces.
fn without_scripts(text: &str) -> String {
    let small = regex!("[⁰¹²³⁴⁵⁶⁷⁸⁹⁻]+", "[₀₁₂₃₄₅₆₇₈₉ᵢⱼₙ]+");
    let text = small.replace_all(text, |found: &Captures| on_the_line(&found[0]));
    // TeX ignores the spaces in `A _ i` and `10 ^ 9`.
    let text = regex!(r"([A-Za-z0-9]) _ ([A-Za-z0-9{])").replace_all(&text, "${1}_$2");
    let text = regex!(r"([0-9]) \^ ([A-Za-z0-9{])").replace_all(&text, "$1^$2");
    let lowered = |text: &str| {
        regex!(r"_\{([^{}]*)\}([A-Za-z0-9]?)")
            .replace_all(text, |found: &Captures| {
                let (index, next) = (found[1].replace(' ', ""), &found[2]);
                let is_one_word = regex!("^(?:[0-9]+|[A-Za-z]+)$").is_match(&index) && next.is_empty();
                if is_one_word {
                    format!("_{index}")
                } else {
                    format!("[{}]{next}", index.replace(',', "]["))
                }
            })
            .into_owned()
    };
    // A subscript may have one of its own.
    let text = lowered(&lowered(&text));
    let text = regex!(r"\^\{\s*(-?[0-9A-Za-z]+)\s*\}").replace_all(&text, "^$1");
    regex!(r"\^\{([^{}]*)\}").replace_all(&text, "^($1)").into()
}

fn tex(command: &str) -> &str {
    match command {
        "le" | "leq" | "leqslant" | "leqq" => " ≤ ",
        "ge" | "geq" | "geqslant" | "geqq" => " ≥ ",
        "lt" => " < ",
        "gt" => " > ",
        "ne" | "neq" => " ≠ ",
        "times" | "cdot" => "×",
        "dots" | "dotsc" | "dotsb" | "cdots" | "ldots" => "…",
        "vdots" => "⋮",
        "implies" | "Rightarrow" => " ⇒ ",
        "in" => "∈",
        "lbrace" => "{",
        "rbrace" => "}",
        "vert" | "lvert" | "rvert" | "mid" => "|",
        "sim" => "~",
        "sum" => "Σ",
        "lceil" => "⌈",
        "rceil" => "⌉",
        "lfloor" => "⌊",
        "rfloor" => "⌋",
        "," | ";" | "quad" | "\\" => " ",
        "left" | "right" | "displaystyle" | "limits" | "rm" | "!" | "(" | ")" => "",
        other => other,
    }
}

/// `⁹` as `^9`, and `ᵢ` as `_i`.
fn on_the_line(small: &str) -> String {
    const SMALL: &str = "⁰¹²³⁴⁵⁶⁷⁸⁹⁻₀₁₂₃₄₅₆₇₈₉ᵢⱼₙ";
    const NORMAL: &str = "0123456789-0123456789ijn";
    let normal = |c| Some(SMALL.chars().zip(NORMAL.chars()).find(|&(small, _)| small == c)?.1);
    let mark = if small.starts_with(|c| "⁰¹²³⁴⁵⁶⁷⁸⁹⁻".contains(c)) { '^' } else { '_' };
    std::iter::once(mark).chain(small.chars().filter_map(normal)).collect()
}

#[test]
fn a_dollar_that_opens_no_formula_stays() {
    assert_eq!(plain("$N$ is '$' or `$`, or one of !@#$%^."), "N is '$' or '$', or one of !@#$%^.");
}

#[test]
fn spaces_in_tex_do_not_count() {
    assert_eq!(plain(r"$1\le A _ i\le 10 ^ {9}$"), "1 ≤ A_i ≤ 10^9");
    assert_eq!(plain(r"$S\not=T, {10}^5$"), "S ≠ T, 10^5");
    assert_eq!(plain(r"$\lceil a/2 \rceil$"), "⌈ a/2 ⌉");
    assert_eq!(plain(r"$8\, 910\,000$"), "8,910,000");
}
