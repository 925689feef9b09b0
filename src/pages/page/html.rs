//! Turns HTML, and the HTML inside Markdown, into the text that a reader sees.
//!
//! What a browser's copy loses is kept: `<pre>` is fenced as in Markdown, and formulas are written as in TeX.

use std::sync::LazyLock;

use regex::Captures;
use scraper::{ElementRef, Html, Node, Selector};

use super::heading::heading;

const BLOCKS: &str = "p div li ul ol tr table pre h1 h2 h3 h4 h5 h6 hr section blockquote center footer nav";
/// The parser's time grows with the square of the depth, and no page comes near this.
const MAX_DEPTH: usize = 400;

/// What is not shown, and the drawn form of a formula whose TeX stands beside it.
static UNSEEN: LazyLock<Selector> = LazyLock::new(|| {
    selector(
        "script:not([type^='math/tex']), style, title, template, noscript, select, svg, button, .printable, .dropdown-menu, \
         [style*='display:none']:not(.lang-en), [style*='display: none']:not(.lang-en), .btn-copy, .div-btn-copy, \
         .input-output-copier, .MathJax_Preview, span.MathJax, .MathJax_Display, sup[id^=fnref]",
    )
});
static TEX: LazyLock<Selector> = LazyLock::new(|| selector("annotation, .mjx-copytext"));

fn selector(text: &str) -> Selector {
    Selector::parse(text).expect("it is valid")
}

/// A copied page may be about HTML and have tags in its samples, so a tag alone is not enough.
pub fn has_markup(text: &str) -> bool {
    let is_markdown = text.lines().any(|line| line.starts_with('#') && heading(line).is_some());
    is_markdown || regex!(r"^\s*<|</(table|su[bp])>|</(code|em|strong)>.{0,4}[가-힣]").is_match(text)
}

/// Whether its elements nest so deep that it can be no page.
pub fn is_too_deep(text: &str) -> bool {
    let mut depth = 0_usize;
    regex!("<(/?)([a-zA-Z0-9]+)").captures_iter(text).any(|tag| {
        let needs_no_end =
            regex!("^(?i:br|hr|img|input|link|meta|option|p|li|t[dhr]|path|use)$").is_match(&tag[2]);
        depth = if tag[1].is_empty() {
            depth + usize::from(!needs_no_end)
        } else {
            depth.saturating_sub(usize::from(!needs_no_end))
        };
        depth > 10 * MAX_DEPTH
    })
}

/// Markdown's fenced code stays as it is.
pub fn shown(text: &str) -> String {
    let is_document = regex!(r"^\s*<(?i:!doctype|html|!--)").is_match(text);
    let pieces = if is_document { vec![text] } else { text.split("```").collect() };
    let piece = |(index, piece): (usize, &str)| {
        let mut writer = Writer::default();
        match index % 2 == 0 && regex!("</[a-z]+>|&[a-z]+;").is_match(piece) {
            true if is_document => writer.element(Html::parse_document(piece).root_element(), 1),
            true => writer.element(Html::parse_fragment(piece).root_element(), 0),
            false => writer.text += piece,
        }
        writer.text
    };
    pieces.into_iter().enumerate().map(piece).collect::<Vec<_>>().join("```")
}

#[derive(Default)]
struct Writer {
    text: String,
    is_in_pre: bool,
    is_in_cell: bool,
}

impl Writer {
    fn element(&mut self, element: ElementRef, depth: usize) {
        let name = element.value().name();
        if UNSEEN.matches(&element) || depth > MAX_DEPTH {
            return;
        }
        let is_formula =
            ["var", "script", "mjx-container"].contains(&name) || element.attr("class") == Some("katex");
        if is_formula {
            let tex: String = element.select(&TEX).next().unwrap_or(element).text().collect();
            self.text += &format!("${}$", tex.trim().trim_matches('$').replace('\n', " "));
            return;
        }
        let (before, after) = match name {
            "pre" => ("```\n", "```\n"),
            "sub" => ("_{", "}"),
            "sup" => ("^{", "}"),
            "code" if !self.is_in_pre => ("`", "`"),
            "td" | "th" => ("", "\t"),
            "br" if !self.is_in_cell => ("\n", ""),
            _ => ("", ""),
        };
        let is_block = BLOCKS.split(' ').any(|block| block == name);
        let outer = (self.is_in_pre, self.is_in_cell);
        self.end_line_if(is_block);
        self.text += before;
        self.is_in_pre |= name == "pre";
        // A cell of values stays on its row, but a sample may stand in a cell too.
        self.is_in_cell =
            name == "td" && element.text().next().is_some_and(|text| text.trim().starts_with('['));
        for child in element.children() {
            match (child.value(), ElementRef::wrap(child)) {
                (_, Some(inner)) => self.element(inner, depth + 1),
                (Node::Text(text), _) => self.words(text, depth),
                _ => {}
            }
        }
        (self.is_in_pre, self.is_in_cell) = outer;
        self.end_line_if(is_block);
        self.text += after;
    }

    fn words(&mut self, text: &str, depth: usize) {
        // Outside every element the text is Markdown, whose lines count.
        if self.is_in_pre || depth == 0 {
            self.text += text;
        } else {
            // The spaces of a quoted value count, though a browser shows only one.
            let blanks = regex!(r#"("[^"\t\n]*")|[ \t\n]+"#);
            let words = blanks.replace_all(text, |found: &Captures| {
                found.get(1).map_or(" ", |one| one.as_str()).to_owned()
            });
            self.text +=
                if self.text.ends_with(['\n', '\t', ' ']) { words.trim_start_matches(' ') } else { &words };
        }
    }

    fn end_line_if(&mut self, is_block: bool) {
        if is_block && !self.text.ends_with('\n') {
            self.text.push('\n');
        }
    }
}

#[test]
fn only_a_quoted_value_keeps_its_spaces() {
    assert_eq!(
        shown("<p>two  words <code>[\"a  b\",  \"c\"]</code></p>").trim(),
        "two words `[\"a  b\", \"c\"]`"
    );
}
