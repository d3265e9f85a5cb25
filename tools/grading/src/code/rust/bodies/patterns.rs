//! Gives a kind to each variable in a pattern.

use syn::visit::{self, Visit};
use syn::{Member, Pat};

use super::Reader;
use crate::code::rust::kinds::Kind;
use crate::code::rust::locals::Local;

impl Reader<'_> {
    /// Brings a pattern's variables into scope, given the kind of what it matches.
    pub(super) fn bind(&mut self, pattern: &Pat, kind: Kind, is_parameter: bool) {
        match pattern {
            Pat::Ident(name) => self
                .body
                .locals
                .add(name.ident.to_string(), Local { kind, is_parameter }),
            Pat::Reference(inner) => self.bind(&inner.pat, kind, is_parameter),
            Pat::Type(typed) => {
                let written = self.written(&typed.ty);
                self.bind(&typed.pat, written, is_parameter);
            }
            Pat::Guard(guarded) => {
                self.bind(&guarded.pat, kind, is_parameter);
                self.expression(&guarded.guard);
            }
            _ => self.bind_parts(pattern, &kind),
        }
    }

    /// The same, for a pattern that takes a value apart.
    fn bind_parts(&mut self, pattern: &Pat, kind: &Kind) {
        match pattern {
            Pat::Tuple(tuple) if !tuple.elems.iter().any(|part| matches!(part, Pat::Rest(_))) => {
                for (place, part) in tuple.elems.iter().enumerate() {
                    self.bind(part, kind.part(place), false);
                }
            }
            Pat::TupleStruct(case) if case.path.is_ident("Some") || case.path.is_ident("Ok") => {
                case.elems
                    .iter()
                    .for_each(|part| self.bind(part, kind.element(), false));
            }
            Pat::TupleStruct(case) => self.bind_in_order(case),
            Pat::Struct(whole) => {
                let owner = self.case_at(&whole.path);
                for field in &whole.fields {
                    self.bind(&field.pat, self.field(&owner, &field.member), false);
                }
            }
            _ => visit::visit_pat(self, pattern),
        }
    }

    /// Binds the fields of a pattern such as `Ui::Window(pen)`. After a `..`, places aren't known.
    fn bind_in_order(&mut self, case: &syn::PatTupleStruct) {
        let mut owner = self.case_at(&case.path);
        for (place, part) in case.elems.iter().enumerate() {
            if matches!(part, Pat::Rest(_)) {
                owner = Kind::Unknown;
            }
            self.bind(part, self.field(&owner, &place.into()), false);
        }
    }

    /// The struct or the variant that a pattern names, as the owner of its fields.
    fn case_at(&mut self, path: &syn::Path) -> Kind {
        match (self.type_at(path), path.segments.last()) {
            (Kind::Unknown, Some(variant)) => Kind::Own(variant.ident.to_string().into()),
            (kind, _) => kind,
        }
    }

    /// The kind of the type that a path names.
    pub(super) fn type_at(&mut self, path: &syn::Path) -> Kind {
        self.visit_path(path);
        self.names.named(
            &self.names.expand(path, self.file),
            self.file,
            &self.body.owner,
        )
    }

    /// The kind of a value's field.
    pub(super) fn field(&self, owner: &Kind, member: &Member) -> Kind {
        match (owner, member) {
            (Kind::Own(owner), Member::Named(name)) => self.names.value(&format!("{owner}.{name}")),
            (Kind::Own(owner), Member::Unnamed(at)) => {
                self.names.value(&format!("{owner}.{}", at.index))
            }
            (_, Member::Unnamed(at)) => owner.part(at.index as usize),
            _ => Kind::Unknown,
        }
    }
}
