//! What each line of a source is, as far as its syntax tells: which names it uses, and which
//! condition or loop it stands under. This file knows nothing of any run.

use std::collections::{BTreeSet, HashMap};

use tree_sitter::Node;

use crate::{
    check::program::{SourceKind, with_loop_macros_expanded},
    syntax::{self, Grammar, descendants},
};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum LineKind {
    #[default]
    Plain,
    /// A `break`, a `continue` or a `return`.
    Exit,
    Condition,
    Loop,
}

#[derive(Debug, Default)]
pub struct OutlineLine {
    pub kind: LineKind,
    pub names: BTreeSet<String>,
    /// The names that the line declares or assigns to, whole or in part.
    pub targets: BTreeSet<String>,
    /// The line of the innermost condition or loop that this line stands under.
    pub parent: Option<usize>,
    /// Whether the line is a condition that can leave its loop or its function.
    pub can_exit: bool,
    /// Whether the line is an `else if`, so that it runs only if an earlier condition is false.
    pub is_alternative: bool,
    /// If the line is an `if` with an `else` that has no condition, the line of that `else`.
    pub else_line: Option<usize>,
    /// Whether the line has a minus sign before a value, or a `not`.
    pub negates: bool,
    /// Whether the line has a `0` or a `false`.
    pub has_zero: bool,
    /// Whether the line adds a fixed number to a value or takes one off, as in `n - 1`.
    pub adds_a_literal: bool,
}

#[derive(Debug, Default)]
pub struct Outline {
    lines: HashMap<usize, OutlineLine>,
    /// The line that defines each macro, and each variable that is set only once, from literals.
    constants: HashMap<String, usize>,
    empty_line: OutlineLine,
}

/// What surrounds a node.
#[derive(Clone, Copy, Default)]
struct NodeContext {
    parent: Option<usize>,
    /// The first line of the statement.
    statement_line: Option<usize>,
    is_target: bool,
}

impl Outline {
    pub fn of(source: &str, kind: SourceKind) -> Self {
        let (text, grammar) = match kind {
            SourceKind::Python => (source.to_owned(), Grammar::Python),
            SourceKind::Java => (source.to_owned(), Grammar::Java),
            _ => (with_loop_macros_expanded(source), Grammar::Cpp),
        };
        let mut outline = Self::default();
        let Some(tree) = syntax::parse(&text, grammar) else {
            return outline;
        };
        let mut pending = vec![(tree.root_node(), NodeContext::default())];
        while let Some((node, context)) = pending.pop() {
            let context = outline.note(node, context, &text);
            let mut cursor = node.walk();
            for (index, child) in node.children(&mut cursor).enumerate() {
                let mut child_context = context;
                match node.field_name_for_child(index as u32) {
                    Some("left")
                        if node.kind().contains("assignment") || node.kind() == "for_statement" =>
                    {
                        child_context.is_target = true;
                    }
                    Some("declarator" | "name") if node.kind().contains("declarat") => {
                        child_context.is_target = true;
                    }
                    Some("index" | "indices" | "size" | "subscript" | "value")
                        if node.kind() != "subscript" || index > 0 =>
                    {
                        child_context.is_target = false;
                    }
                    _ => child_context.is_target |= node.kind() == "update_expression",
                }
                pending.push((child, child_context));
            }
        }
        outline.find_constants(tree.root_node(), &text);
        outline
    }

    pub fn line(&self, number: usize) -> &OutlineLine {
        self.lines.get(&number).unwrap_or(&self.empty_line)
    }

    /// The line that defines `name`, if that is a constant.
    pub fn definition_of(&self, name: &str) -> Option<usize> {
        self.constants.get(name).copied()
    }

    /// Notes what one node says of its line, and returns the context of its children.
    fn note(&mut self, node: Node<'_>, mut context: NodeContext, text: &str) -> NodeContext {
        let number = node.start_position().row + 1;
        let node_kind = node.kind();
        let kind = kind_of(node_kind);
        if node_kind.ends_with("function_definition") || node_kind == "method_declaration" {
            return NodeContext::default();
        }
        if kind != LineKind::Plain || is_plain_statement(node_kind) {
            context.statement_line = Some(number);
            let line = self.lines.entry(number).or_default();
            line.kind = line.kind.max(kind);
            if context.parent != Some(number) {
                line.parent = context.parent;
            }
            line.is_alternative |= is_else_if(node);
            if kind == LineKind::Exit
                && let Some(parent) = context.parent
            {
                self.lines.entry(parent).or_default().can_exit = true;
            }
            if kind >= LineKind::Condition {
                context.parent = Some(number);
            }
        }

        if node_kind == "else"
            && node
                .next_sibling()
                .is_some_and(|next| next.kind() != "if_statement")
            && let Some(parent) = context.parent
        {
            self.lines.entry(parent).or_default().else_line = Some(number);
        }

        // The record of C and Java has a whole statement under its first line.
        let word = &text[node.byte_range()];
        for number in [Some(number), context.statement_line].into_iter().flatten() {
            let line = self.lines.entry(number).or_default();
            if node_kind.ends_with("identifier") && node.child_count() == 0 {
                line.names.insert(word.to_owned());
                if context.is_target {
                    line.targets.insert(word.to_owned());
                }
            }
            let is_value = node_kind.starts_with("unary_") || node_kind.ends_with("_literal");
            line.negates |= (is_value && word.starts_with('-')) || node_kind == "not_operator";
            line.has_zero |= matches!(word, "0" | "false" | "False");
            line.adds_a_literal |= is_sum_with_literal(node, text);
        }
        context
    }

    fn find_constants(&mut self, root: Node<'_>, text: &str) {
        let mut setting_lines: HashMap<&str, Vec<usize>> = HashMap::new();
        for (&number, line) in &self.lines {
            for target in &line.targets {
                setting_lines.entry(target).or_default().push(number);
            }
        }
        let mut constants = HashMap::new();
        for (name, numbers) in setting_lines {
            if let [number] = numbers[..]
                && let line = self.line(number)
                && line.kind == LineKind::Plain
                && line.names.is_subset(&line.targets)
                && is_a_definition(text.lines().nth(number - 1).unwrap_or_default())
            {
                constants.insert(name.to_owned(), number);
            }
        }
        for node in descendants(root) {
            if matches!(
                node.kind(),
                "enumerator" | "preproc_def" | "preproc_function_def"
            ) && let Some(name) = node.child_by_field_name("name")
            {
                let number = node.start_position().row + 1;
                constants.insert(text[name.byte_range()].to_owned(), number);
            }
        }
        self.constants = constants;
    }
}

/// Whether a line gives a value that is more than an empty start, such as `0` or a new array.
fn is_a_definition(code: &str) -> bool {
    let Some((_, value)) = code.split_once('=') else {
        return false;
    };
    value.contains(|digit| ('1'..='9').contains(&digit))
        && !value.contains("new ")
        && !value.contains('*')
}

fn kind_of(node_kind: &str) -> LineKind {
    match node_kind {
        "break_statement" | "continue_statement" | "return_statement" => LineKind::Exit,
        "elif_clause" | "if_statement" | "match_statement" | "switch_expression"
        | "switch_statement" => LineKind::Condition,
        "do_statement"
        | "enhanced_for_statement"
        | "for_range_loop"
        | "for_statement"
        | "while_statement" => LineKind::Loop,
        _ => LineKind::Plain,
    }
}

fn is_plain_statement(node_kind: &str) -> bool {
    matches!(
        node_kind,
        "declaration" | "expression_statement" | "field_declaration" | "local_variable_declaration"
    )
}

fn is_sum_with_literal(node: Node<'_>, text: &str) -> bool {
    let text_of = |field: &str| Some(&text[node.child_by_field_name(field)?.byte_range()]);
    node.kind().starts_with("binary_")
        && matches!(text_of("operator"), Some("+" | "-"))
        && text_of("right").is_some_and(|right| right.parse::<u32>().is_ok())
}

fn is_else_if(node: Node<'_>) -> bool {
    let follows_else = |node: Node<'_>| {
        node.prev_sibling()
            .is_some_and(|word| word.kind() == "else")
    };
    node.kind() == "elif_clause" || (node.kind() == "if_statement" && follows_else(node))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_line_has_the_same_outline_in_every_language() {
        let python = "RIGHT = 2\ndef f(n):\n  for i in n:\n    if g[i][RIGHT]:\n      break\n    way[i] = -d\n";
        let cpp = "#define RIGHT 2\nvoid f(int n) {\nfor (int i : n) {\nif (g[i][RIGHT])\nbreak;\nway[i] = -d; } }";
        let java = "class A { int RIGHT = 2;\nvoid f(int n) {\nfor (int i : n) {\nif (g[i][RIGHT])\nbreak;\nway[i] = -d; } } }";
        for (source, kind) in [
            (python, SourceKind::Python),
            (cpp, SourceKind::Cpp),
            (&java.replacen("class A { ", "", 1), SourceKind::Java),
        ] {
            let outline = Outline::of(source, kind);
            assert_eq!(outline.line(3).kind, LineKind::Loop, "{kind:?}");
            assert!(outline.line(4).can_exit, "{kind:?}");
            assert_eq!(outline.definition_of("RIGHT"), Some(1), "{kind:?}");
            assert_eq!(outline.line(5).parent, Some(4), "{kind:?}");
            let last = outline.line(6);
            assert_eq!((last.parent, last.negates), (Some(3), true), "{kind:?}");
            assert_eq!(Vec::from_iter(&last.targets), ["way"], "{kind:?}");
        }
    }

    #[test]
    fn only_a_sum_or_a_difference_with_a_fixed_number_adds_a_literal() {
        let statements = "f(n - 1);\nf(n+2);\nf(n - d);\nf(n * -1);\nn = -1;\n";
        let in_braces = format!("void g() {{ {statements} }}");
        for (source, kind) in [
            (statements, SourceKind::Python),
            (&in_braces, SourceKind::Cpp),
            (&in_braces, SourceKind::Java),
        ] {
            let outline = Outline::of(source, kind);
            let sums = [1, 2, 3, 4, 5].map(|line| outline.line(line).adds_a_literal);
            assert_eq!(sums, [true, true, false, false, false], "{kind:?}");
        }
    }
}
