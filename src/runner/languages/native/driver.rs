//! Writes the `main` that calls a C or C++ function, and the signature that the judge would show.

use super::code::{Code, pattern};
use crate::problems::{Element, Parameter, Signature, ValueType};

pub struct Driver {
    pub text: String,
    /// Tells the user what kote tried to call.
    pub wanted: String,
}

/// C++ finds the types by itself. See driver.hpp.
pub fn for_cpp(signature: &Signature, code: &Code, copy: &str) -> Driver {
    let types = || signature.parameters.iter().map(|parameter| parameter.value_type);
    let mut text = including(copy) + &ending_macros(code);
    if types().any(|value| value.element != Element::Integer) {
        text += "#include <string>\n";
    }
    text += "#include \"kote_driver.hpp\"\nint main() {\n";
    for (index, value) in types().enumerate() {
        let (usual, is_text) = (cpp_type(value, "std::"), value.element == Element::Text);
        text += &format!(
            "using kote_type{index} = decltype(kote_parameter<{index}, {usual}>(nullptr, 0));\n\
             {}auto kote_{index} = kote_read<kote_type{index}>({is_text});\n",
            cpp_check(&format!("kote_type{index}"), value)
        );
    }
    let arguments = list((0..signature.parameters.len()).map(|index| format!("kote_{index}")));
    text += &format!("auto kote_result = solution({arguments});\n");
    text.extend(signature.result.map(|result| cpp_check("decltype(kote_result)", result)));
    text += "kote_write(kote_result);\nkote_end_result();\n}\n";

    let parameters = signature
        .parameters
        .iter()
        .map(|Parameter { name, value_type }| format!("{} {name}", cpp_type(*value_type, "")));
    let call = declaration(signature.result.map(|result| cpp_type(result, "")), parameters);
    Driver { text, wanted: tr!("the judge calls `{call}`, and this file has no such function", call) }
}

/// An array is followed by its lengths, as on Programmers.
pub fn for_c(signature: &Signature, code: &Code, copy: &str) -> Driver {
    let declared = code.parameters_of_solution().unwrap_or_default();
    let (mut readers, mut reads, mut arguments) = (String::new(), String::new(), Vec::new());
    for (index, parameter) in signature.parameters.iter().enumerate() {
        let depth = parameter.value_type.depth;
        let (item, read) = c_item(parameter.value_type, declared.get(arguments.len()).copied());
        readers += &format!(
            "typedef {item} kote_type{index};\n\
             static void kote_read{index}(void *kote_item) {{ *(kote_type{index} *)kote_item = {read}; }}\n"
        );
        reads += &match depth {
            0 => format!("kote_type{index} kote_{index};\nkote_read{index}(&kote_{index});\n"),
            _ => format!(
                "kote_size kote_lengths{index}[2] = {{0, 0}};\n\
                 void *kote_{index} = kote_read_array({depth}, sizeof(kote_type{index}), kote_read{index}, kote_lengths{index});\n"
            ),
        };
        arguments.push(format!("kote_{index}"));
        arguments.extend((0..depth).map(|level| format!("kote_lengths{index}[{level}]")));
    }
    let call = format!("solution({})", list(arguments));
    let check = signature.result.map_or(String::new(), |result| {
        let is_text = u8::from(result.element == Element::Text);
        format!(
            "_Static_assert(_Generic({call}, char *: 1, const char *: 1, default: 0) == {is_text}, \"\");\n"
        )
    });
    // The readers come before the macros end, since a parameter's type may be one.
    let text = format!(
        "{}{readers}{}int main(void) {{\n{reads}{check}KOTE_WRITER({call})({call});\nkote_end_result();\n}}\n",
        including(copy),
        ending_macros(code)
    );

    let result = signature.result.map(|result| c_name(result.element).into());
    let call = declaration(result, signature.parameters.iter().map(c_parameter));
    let wanted = match signature.result {
        Some(_) => tr!("the judge calls `{call}`, and this file has no such function", call),
        None => tr!(
            "kote calls `{call}`. In C it can take any result but an array, whose length it cannot tell",
            call
        ),
    };
    Driver { text, wanted }
}

/// The solution sees no header that it did not ask for, and its own `main` is never called.
fn including(copy: &str) -> String {
    format!("#include \"kote_json.h\"\n#define main kote_unused_main\n#include \"{copy}\"\n#undef main\n")
}

/// A macro such as `#define int long long` would change the driver too.
fn ending_macros(code: &Code) -> String {
    code.macros().iter().filter(|name| **name != "solution").map(|name| format!("#undef {name}\n")).collect()
}

fn cpp_type(value: ValueType, namespace: &str) -> String {
    let item = if value.element == Element::Integer { "int".into() } else { format!("{namespace}string") };
    (0..value.depth).fold(item, |inner, _| format!("{namespace}vector<{inner}>"))
}

fn cpp_check(name: &str, value: ValueType) -> String {
    let element = match value.element {
        Element::Integer => 'i',
        Element::Text => 't',
        Element::Mixed => 'm',
    };
    format!("static_assert(kote_fits<{name}>({}, '{element}'));\n", value.depth)
}

/// The type of one item of a C parameter that is `declared` so, and the expression that reads one.
fn c_item(value: ValueType, declared: Option<&str>) -> (String, &'static str) {
    let declared = declared.unwrap_or_default();
    let is_character =
        declared.contains("char") && declared.matches(['*', '[']).count() == usize::from(value.depth);
    match value.element {
        Element::Integer => {
            let bare = pattern(r"\[.*|\*|\b(const|restrict|register|volatile)\b").replace_all(declared, " ");
            let item = bare.trim().rsplit_once(char::is_whitespace).map_or("int", |(item, _name)| item);
            (item.into(), "kote_read_integer()")
        }
        _ if is_character => ("char".into(), "*kote_read_text()"),
        _ => ("char *".into(), "kote_read_text()"),
    }
}

fn c_name(element: Element) -> &'static str {
    if element == Element::Integer { "int" } else { "const char*" }
}

fn c_parameter(Parameter { name, value_type }: &Parameter) -> String {
    let item = c_name(value_type.element);
    match value_type.depth {
        0 => format!("{item} {name}"),
        1 => format!("{item} {name}[], size_t {name}_len"),
        _ => format!("{item}** {name}, size_t {name}_rows, size_t {name}_cols"),
    }
}

fn declaration(result: Option<String>, parameters: impl Iterator<Item = String>) -> String {
    format!("{}solution({})", result.map_or(String::new(), |result| result + " "), list(parameters))
}

fn list(items: impl IntoIterator<Item = String>) -> String {
    items.into_iter().collect::<Vec<_>>().join(", ")
}
