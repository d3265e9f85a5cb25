//! Lists the functions, with all that can be told without reading their bodies.

use std::collections::HashMap;
use std::mem;

use proc_macro2::LineColumn;
use syn::visit::{self, Visit};
use syn::{Attribute, Block, FnArg, Item, ReturnType, Signature};

use super::kinds::Kind;
use super::links::{Key, Links};
use super::names::Names;
use super::parse::File;
use super::{macros, suite};
use crate::code::{Code, Function, Role};

/// What reading the bodies needs to know of the functions.
#[derive(Default)]
pub(super) struct Declared<'a> {
    pub links: Links,
    /// Each function's index, by its file and the place of its name.
    pub indexes: HashMap<(&'a str, LineColumn), usize>,
    /// Each function's types, by its index.
    pub types: Vec<Types>,
    /// Each constant, macro, type and renamed import, with the names inside it.
    holders: Vec<(String, Vec<String>)>,
}

/// The types in a function's signature.
pub(super) struct Types {
    /// What `Self` means.
    pub owner: Kind,
    pub result: Kind,
    /// What it passes to a closure, if its last parameter is one.
    pub passes: Vec<Kind>,
}

/// Adds every file's functions to `code`.
pub(super) fn declare<'a>(files: &'a [File], names: &Names, code: &mut Code) -> Declared<'a> {
    let mut declared = Declared::default();
    for file in files {
        let place = Place {
            module: module_of(&file.source.path),
            is_suite: file.is_suite,
            ..Place::default()
        };
        let mut lister = Lister {
            file,
            names,
            declared: &mut declared,
            code,
            place,
        };
        lister.visit_file(&file.syntax);
    }
    declared.links.add_holders(&declared.holders);
    declared
}

/// The name of the module that a file is.
fn module_of(path: &str) -> String {
    let path = path.trim_end_matches(".rs").trim_end_matches("/mod");
    path.rsplit('/').next().unwrap_or_default().to_owned()
}

/// What surrounds a function.
#[derive(Clone, Default)]
struct Place {
    module: String,
    is_suite: bool,
    is_in_function: bool,
    is_in_macro_rules: bool,
    /// The name of the `impl`'s type or of the trait, and its kind.
    owner: Option<(String, Kind)>,
    /// The trait that is declared or implemented here.
    of_trait: Option<String>,
    /// The types whose use may run the methods here, as printing runs `fmt`.
    run_by: Vec<String>,
    has_comment: bool,
}

/// Lists one file's functions.
struct Lister<'a, 'b> {
    file: &'a File<'a>,
    names: &'b Names<'b>,
    declared: &'b mut Declared<'a>,
    code: &'b mut Code,
    place: Place,
}

impl Lister<'_, '_> {
    /// Lists a function, and those inside it.
    fn function(&mut self, attributes: &[Attribute], signature: &Signature, body: &Block) {
        let index = self.code.functions.len();
        let function = self.facts(attributes, signature, body);
        let place = (&*self.file.source.path, signature.ident.span().start());
        self.code.has_suite |= function.role == Role::TestCase;
        self.declared.indexes.insert(place, index);
        self.declared.types.push(self.types(signature));
        self.link(&signature.ident.to_string(), index);
        let inside = Place {
            is_suite: matches!(function.role, Role::TestCase | Role::TestHelper),
            is_in_function: true,
            ..Place::default()
        };
        self.code.functions.push(function);
        let outside = mem::replace(&mut self.place, inside);
        self.visit_block(body);
        self.place = outside;
    }

    /// A function's name, place, length, comment and role.
    fn facts(&self, attributes: &[Attribute], signature: &Signature, body: &Block) -> Function {
        let line = signature.fn_token.span.start().line;
        let last = body.brace_token.span.close().end().line;
        let name = match &self.place.owner {
            Some((owner, _)) => format!("{owner}::{}", signature.ident),
            None => signature.ident.to_string(),
        };
        // A method of the submission's own trait is explained once, at the trait.
        let is_explained = self.place.of_trait.as_ref().is_some_and(|of_trait| {
            let method = format!("{of_trait}.{}", signature.ident);
            [of_trait, &method]
                .iter()
                .any(|name| self.names.commented.contains(*name))
        });
        Function {
            file: self.file.source.path.clone(),
            line,
            length: last.saturating_sub(line) + 1,
            has_comment: self.place.has_comment
                || is_explained
                || self.file.comments.cover(attributes, line, last),
            role: self.role(attributes, &name),
            name,
            has_loop: false,
            draws: None,
            plays: None,
            uses: Vec::new(),
        }
    }

    /// What a function is for.
    fn role(&self, attributes: &[Attribute], name: &str) -> Role {
        if suite::is_test(attributes) {
            Role::TestCase
        } else if self.place.is_suite || suite::is_only_for_tests(attributes) {
            Role::TestHelper
        } else if name == "main" {
            Role::Main
        } else {
            Role::Ordinary
        }
    }

    /// Resolves the types in a signature.
    fn types(&self, signature: &Signature) -> Types {
        let file = &self.file.source.path;
        let owner = self.place.owner.clone().unwrap_or_default().1;
        let result = match &signature.output {
            ReturnType::Type(_, written) => self.names.kind(written, file, &owner),
            ReturnType::Default => Kind::Plain,
        };
        let passes = match signature.inputs.last() {
            Some(FnArg::Typed(last)) => self.names.closure_parameters(&last.ty, file, &owner),
            _ => Vec::new(),
        };
        Types {
            owner,
            result,
            passes,
        }
    }

    /// Notes each way to reach a function.
    fn link(&mut self, name: &str, index: usize) {
        let place = &self.place;
        let mut keys: Vec<_> = place.run_by.iter().cloned().map(Key::Behind).collect();
        if let Some((_, kind)) = &place.owner {
            keys.push(Key::Method(name.into()));
            keys.extend(
                kind.name()
                    .map(|owner| Key::OfType(owner.into(), name.into())),
            );
            keys.extend(
                place
                    .of_trait
                    .as_ref()
                    .map(|_| Key::TraitMethod(name.into())),
            );
        } else {
            keys.push(Key::Free(name.into()));
            if !place.is_in_function {
                keys.push(Key::InModule(place.module.clone(), name.into()));
                keys.push(Key::InModule(self.file.source.path.clone(), name.into()));
            }
        }
        for key in keys {
            self.declared.links.add(key, index);
        }
        // Its real name may be whatever the macro is given.
        if place.is_in_macro_rules {
            self.declared.links.give_up_on(index);
        }
    }

    /// Moves into an `impl`.
    fn enter_impl(&mut self, item: &syn::ItemImpl) {
        let kind = self
            .names
            .kind(&item.self_ty, &self.file.source.path, &Kind::Unknown);
        let mut types = Words::default();
        types.visit_type(&item.self_ty);
        let name = kind
            .name()
            .or(types.0.first().map(String::as_str))
            .unwrap_or("_");
        self.place.owner = Some((name.to_owned(), kind.clone()));
        self.place.is_suite |= suite::is_only_for_tests(&item.attrs);
        let Some(last) = item
            .trait_
            .as_ref()
            .and_then(|(path, _)| path.segments.last())
        else {
            return;
        };
        let line = item.impl_token.span.start().line;
        self.place.has_comment = self.file.comments.cover(&item.attrs, line, line);
        self.place.of_trait = Some(last.ident.to_string());
        if !self.names.traits.contains(&last.ident.to_string()) {
            types.visit_path_arguments(&last.arguments);
            self.place.run_by = types.0;
        }
    }

    /// Notes the names inside a constant, a type or a macro's definition.
    fn note_holder(&mut self, item: &Item) {
        let name = match item {
            Item::Const(item) => &item.ident,
            Item::Static(item) => &item.ident,
            Item::Struct(item) => &item.ident,
            Item::Enum(item) => &item.ident,
            Item::Type(item) => &item.ident,
            Item::Macro(syn::ItemMacro {
                ident: Some(name), ..
            }) => name,
            _ => return,
        };
        let mut words = Words::default();
        words.visit_item(item);
        self.declared.holders.push((name.to_string(), words.0));
    }
}

impl macros::Inside for Lister<'_, '_> {}

impl Visit<'_> for Lister<'_, '_> {
    fn visit_item(&mut self, item: &Item) {
        let outside = self.place.clone();
        match item {
            Item::Impl(item) => self.enter_impl(item),
            Item::Trait(item) => {
                self.place.owner = Some((item.ident.to_string(), Kind::Unknown));
                self.place.of_trait = Some(item.ident.to_string());
            }
            Item::Mod(item) => {
                self.place.module = item.ident.to_string();
                self.place.is_suite |= suite::is_only_for_tests(&item.attrs);
            }
            Item::Macro(item) => self.place.is_in_macro_rules |= item.ident.is_some(),
            _ => {}
        }
        self.note_holder(item);
        visit::visit_item(self, item);
        self.place = outside;
    }

    fn visit_item_fn(&mut self, item: &syn::ItemFn) {
        self.function(&item.attrs, &item.sig, &item.block);
    }

    fn visit_impl_item_fn(&mut self, item: &syn::ImplItemFn) {
        self.function(&item.attrs, &item.sig, &item.block);
    }

    fn visit_trait_item_fn(&mut self, item: &syn::TraitItemFn) {
        if let Some(body) = &item.default {
            self.function(&item.attrs, &item.sig, body);
        }
    }

    fn visit_use_rename(&mut self, import: &syn::UseRename) {
        let original = vec![import.ident.to_string()];
        self.declared
            .holders
            .push((import.rename.to_string(), original));
    }

    fn visit_macro(&mut self, call: &syn::Macro) {
        macros::visit(self, call.tokens.clone());
    }
}

/// Gathers the names in paths, method calls, macros and attributes.
#[derive(Default)]
struct Words(Vec<String>);

impl Visit<'_> for Words {
    fn visit_path_segment(&mut self, segment: &syn::PathSegment) {
        self.0.push(segment.ident.to_string());
        visit::visit_path_segment(self, segment);
    }

    fn visit_expr_method_call(&mut self, call: &syn::ExprMethodCall) {
        self.0.push(call.method.to_string());
        visit::visit_expr_method_call(self, call);
    }

    fn visit_macro(&mut self, call: &syn::Macro) {
        self.0.extend(macros::words(call.tokens.clone()));
        self.visit_path(&call.path);
    }

    /// A derived trait may call what an attribute names, as in `#[arg(value_parser = seconds)]`.
    fn visit_meta_list(&mut self, list: &syn::MetaList) {
        self.0.extend(macros::words(list.tokens.clone()));
    }
}
