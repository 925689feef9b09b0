//! Writes the Go code with which host.go gives each case fresh globals.

use regex::{Match, Regex};

/// The packages in which a case leaves nothing behind, besides what [`NEEDS_OWN_PROCESS`] names.
const STATELESS: &str = "bufio bytes cmp container/heap container/list container/ring errors fmt io io/ioutil \
    maps math math/big math/bits math/rand os regexp slices sort strconv strings unicode unicode/utf8";
pub const NEEDS_OWN_PROCESS: &[&str] = &["/dev/", ".NewFile", ".Setenv", ".Chdir", ".StartProcess"];

const TOKEN: &str = r#"//.*|/\*(?s:.*?)\*/|`[^`]*`|"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|\d[\w.]*|\w+|\S|\n"#;

/// The methods to append to `source`, or `None` if it has state that they could not renew.
///
/// Initialisers run in the order of the file. Where Go's order differs, so do warm and cold runs, and the
/// search goes cold.
pub fn renewal(source: &str) -> Option<String> {
    let tokens: Vec<Match> = Regex::new(TOKEN).ok()?.find_iter(source).collect();
    let (mut addresses, mut assignments) = (String::new(), String::new());
    for declaration in statements(&tokens) {
        match words(&declaration)[..] {
            ["func", "init", ..] => return None,
            ["import", ..] => {
                let mut paths = specs(&declaration).into_iter().map(|spec| words(&spec).concat());
                paths
                    .all(|path| STATELESS.split(' ').any(|known| path == format!("\"{known}\"")))
                    .then_some(())?;
            }
            ["var", ..] => {
                for spec in specs(&declaration) {
                    let words = words(&spec);
                    let count = 1 + words.iter().skip(1).step_by(2).take_while(|&&word| word == ",").count();
                    let names: Vec<&str> = words.iter().copied().step_by(2).take(count).collect();
                    addresses
                        .extend(names.iter().filter(|&&name| name != "_").map(|name| format!("&{name}, ")));
                    if let Some(equals) = spec.iter().find(|token| token.as_str() == "=") {
                        let values = &source[equals.end()..spec.last()?.end()];
                        assignments += &format!("{} ={values}\n", names.join(", "));
                    }
                }
            }
            _ => {}
        }
    }
    Some(format!(
        "\nfunc (koteCase) globals() []interface{{}} {{ return []interface{{}}{{{addresses}}} }}\n\
         func (koteCase) run() {{\n{assignments}main()\n}}\n"
    ))
}

fn words<'a>(tokens: &[Match<'a>]) -> Vec<&'a str> {
    tokens.iter().map(Match::as_str).collect()
}

/// What follows a declaration's keyword: one item, or several in parentheses.
fn specs<'a>(declaration: &[Match<'a>]) -> Vec<Vec<Match<'a>>> {
    match &declaration[1..] {
        [opening, inner @ .., _] if opening.as_str() == "(" => statements(inner),
        spec => vec![spec.to_vec()],
    }
}

/// Splits where Go has or inserts a semicolon outside brackets, and drops the comments.
fn statements<'a>(tokens: &[Match<'a>]) -> Vec<Vec<Match<'a>>> {
    let (mut finished, mut current, mut depth) = (Vec::new(), Vec::<Match>::new(), 0);
    // A name, a literal or a closing bracket.
    let may_end =
        |last: &Match| last.as_str().starts_with(|c: char| c.is_alphanumeric() || "_)]}\"'`".contains(c));
    for &token in tokens {
        let word = token.as_str();
        let is_comment = word.starts_with("//") || word.starts_with("/*");
        let is_line_end = word == "\n" || (is_comment && word.contains('\n'));
        depth += i32::from(["(", "[", "{"].contains(&word)) - i32::from([")", "]", "}"].contains(&word));
        if depth == 0 && (word == ";" || (is_line_end && current.last().is_some_and(may_end))) {
            finished.push(std::mem::take(&mut current));
        } else if (is_line_end && depth > 0) || !(is_line_end || is_comment) {
            current.push(token);
        }
    }
    finished.push(current);
    finished.retain(|statement| !statement.is_empty());
    finished
}

#[cfg(test)]
mod tests {
    use super::renewal;

    #[test]
    fn globals_are_found_however_they_are_declared() {
        let source = "package main; import (\"fmt\"; \"os\")\r\n\
            var a, b int /* var no int\n*/ var _, 값 = f(\"var }\",\n'{') // var no int\n\
            var (\n\n  // var no int\n  c [2]struct{ x, y int }\n  d float64 = 1.\n  e = 1 +\n 2\n)\n\
            func main() {\n var local = `\n}\nvar no int`\n}\nvar g = []int{\n1,\n}";
        let expected = "\nfunc (koteCase) globals() []interface{} { return []interface{}{&a, &b, &값, &c, &d, &e, &g, } }\n\
            func (koteCase) run() {\n_, 값 = f(\"var }\",\n'{')\nd = 1.\ne = 1 +\n 2\ng = []int{\n1,\n}\nmain()\n}\n";
        assert_eq!(renewal(source).unwrap(), expected);
    }

    #[test]
    fn other_state_is_not_renewed() {
        for source in
            ["func init() {}", "import \"log\"", "import (\n\"fmt\"\n\"syscall\"\n)", "import . \"os\""]
        {
            assert_eq!(renewal(source), None, "{source}");
        }
    }
}
