//! Judges run Linux, where a solution may open `/dev/stdin` or `/dev/stdout`. Windows has neither, so there
//! the copy that kote builds names the stream files beside the work folder. See [`super::streams`].

/// Each path with its stand-in, which is as long, so that the columns in messages stay right.
const STAND_INS: [(&str, &str); 2] = [("/dev/stdin", ".././stdin"), ("/dev/stdout", ".././stdout")];
const QUOTES: [char; 3] = ['"', '\'', '`'];

pub fn with_stand_ins(text: &str) -> String {
    replace_quoted(text, STAND_INS)
}

pub fn without_stand_ins(text: &str) -> String {
    replace_quoted(text, STAND_INS.map(|(path, stand_in)| (stand_in, path)))
}

pub fn is_device(path: &str) -> bool {
    path.starts_with("/dev/") || STAND_INS.iter().any(|(_, stand_in)| path == *stand_in)
}

fn replace_quoted(text: &str, pairs: [(&str, &str); 2]) -> String {
    let quoted = QUOTES.iter().flat_map(|quote| {
        pairs.map(|(old, new)| (format!("{quote}{old}{quote}"), format!("{quote}{new}{quote}")))
    });
    quoted.fold(text.into(), |text, (old, new)| text.replace(&old, &new))
}

#[test]
fn only_a_whole_quoted_path_is_replaced() {
    let written = r#"open('/dev/stdin'), Open(`/dev/stdout`), "./dev/stdin", "/dev/stdin2" // /dev/stdin"#;
    let built = with_stand_ins(written);
    assert_eq!(
        built,
        r#"open('.././stdin'), Open(`.././stdout`), "./dev/stdin", "/dev/stdin2" // /dev/stdin"#
    );
    assert_eq!(without_stand_ins(&built), written);
}
