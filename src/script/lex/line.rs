//! Goes through a line from left to right, and makes a token of each item and of the [`Prose`] between them.

use std::{collections::VecDeque, ops::Range};

use super::{
    items::{Context, Grouping, Item},
    numbering,
    prose::Prose,
    token::{Doubt, Kind, Role, Style, Token},
    value::Value,
    values::Values,
    word::Gap,
};

/// How many values a label may have, and how many after it decide what comes next.
pub(super) const REACH: usize = 32;

#[derive(Clone, Default)]
pub(super) struct Lines<'a> {
    pub values: Values<'a>,
    pub context: Context,
    pub tokens: VecDeque<Token>,
    /// Whether any words were passed over.
    pub annotated: bool,
    pub follows_words: bool,
    /// The number of this line in a list or a table.
    index: Option<Value>,
    /// That of the last line with data.
    index_above: Option<i32>,
}

impl<'a> Lines<'a> {
    pub fn new(values: Values<'a>) -> Self {
        Self { values, ..Self::default() }
    }

    /// Reads the next item with the prose before it, and tells how many values that took.
    pub fn read(&mut self, values: &[Value]) -> usize {
        let is_fresh = self.context.line.items == 0 && self.index.is_none() && self.context.grouping != Grouping::None;
        if is_fresh && numbering::is_numbered(values, self.index_above, &self.values) {
            (self.index, self.annotated) = (Some(values[0]), true);
            return 1;
        }
        let most = (values.len() - 1).min(REACH);
        for at in 0..most {
            let (label, rest) = (Prose(&values[..=at]), &values[at..values.len().min(at + REACH)]);
            if let Some(item) = self.context.item(label, rest, self.values.scanner.text) {
                self.push_label(label, matches!(item.kind, Kind::Gear { .. }));
                self.push_item(&item, &rest[..item.length]);
                return at + item.length;
            }
        }
        self.push_prose(Prose(&values[..=most]));
        if !values[most].is_end() {
            return most;
        }
        let index = self.index.take().and_then(|index| index.number());
        if std::mem::take(&mut self.context.line).items > 0 {
            (self.index_above, self.context.announced) = (index, None);
        }
        most + 1
    }

    /// Within a line of plain moves, the punctuation that may stand between the next ones.
    pub fn move_joints(&self) -> Option<&'static [u8]> {
        let joints: &[u8] = if self.context.line.is_list { b" ,\t[]()" } else { b" ,\t" };
        matches!(self.context.line.last, Some(Kind::Move { style: Style::Plain, .. })).then_some(joints)
    }

    /// The prose before an item.
    fn push_label(&mut self, label: Prose, is_gear: bool) {
        let line = self.context.line;
        let index = self.index.filter(|_| line.items == 0).map(|index| index.word);
        if let Some(word) = label.gear_number().or(index).filter(|_| is_gear) {
            self.push(Kind::Number(word.number.unwrap_or_default(), Role::Index), word.start..word.end);
        }
        if label.is_empty() {
            return;
        }
        (self.annotated, self.follows_words) = (true, true);
        let has_colon = line.items == 0 && label.0.iter().any(|value| value.lead.strongest == Gap::Colon);
        let doubt = match (line.last_move, label.number(None)) {
            (Some(last), _) => label.doubt_of_note(last.direction_in_words()),
            // `3 moves: 2 1 …`
            (_, Some((word, Kind::Number(number, Role::Count | Role::MoveCount)))) => {
                return self
                    .push(Kind::Number(number, Role::Maybe { leads: false, likely: false }), word.start..word.end);
            }
            _ if is_gear || has_colon => label.doubt_of_label(),
            _ => label.doubt(),
        };
        self.push_doubt(doubt, label);
    }

    /// The rest of a line, which has no item.
    fn push_prose(&mut self, prose: Prose) {
        if prose.is_empty() {
            return;
        }
        let (line, span) = (self.context.line, prose.span());
        let doubt = match (line.last_move, line.last) {
            (Some(last), _) => prose.doubt_of_note(last.direction_in_words()),
            // A note beside a gear says which it is, and which way its teeth are listed.
            (_, Some(Kind::Gear { .. })) => prose.doubt().filter(|&doubt| doubt >= Doubt::Likely),
            (_, Some(_)) => prose.doubt(),
            (_, None) => prose.doubt_of_line(&self.values.scanner.text[span.start as usize..span.end as usize]),
        };
        let may_be_number = line.items == 0 && doubt <= Some(Doubt::Possible);
        match prose.number(self.context.announced).filter(|_| may_be_number) {
            Some((word, kind)) => self.push(kind, word.start..word.end),
            None => self.push_doubt(doubt, prose),
        }
        // Above the first gear there is nothing to answer yet.
        self.context.announced = prose.0[0].lead.claim().filter(|_| self.context.grouping != Grouping::Teeth);
        (self.annotated, self.follows_words) = (true, true);
    }

    fn push_doubt(&mut self, doubt: Option<Doubt>, prose: Prose) {
        if let Some(doubt) = doubt {
            self.push(Kind::Unread(doubt), prose.span());
        }
    }

    fn push_item(&mut self, item: &Item, values: &[Value]) {
        self.annotated |=
            !matches!(item.kind, Kind::Gear { .. } | Kind::Number(..) | Kind::Move { style: Style::Plain, .. });
        if item.kind != Kind::Unread(Doubt::None) {
            self.push(item.kind, values[0].word.start..values[values.len() - 1].word.end);
            self.context.add(item, &values[0]);
            self.follows_words = false;
        }
    }

    fn push(&mut self, kind: Kind, Range { start, end }: Range<u32>) {
        self.tokens.push_back(Token { kind, start, end, follows_words: self.follows_words });
    }
}
