//! Walks through each function's body once, working out the kind of each expression as it goes.

use std::collections::BTreeSet;
use std::mem;

use syn::spanned::Spanned;
use syn::visit::{self, Visit};
use syn::{Block, Expr, FnArg, Member, Pat, Signature, Stmt};

use super::declarations::Declared;
use super::kinds::Kind;
use super::links::Key;
use super::locals::{Local, Locals};
use super::names::{Names, WRAPPERS};
use super::parse::File;
use super::signs::{Signs, names_a_game_file};
use super::{is_one_of, macros, suite};
use crate::code::Code;

/// Methods of a holder that pass each element to a closure.
const VISITS_ELEMENTS: &str =
    "for_each map filter filter_map flat_map any all find retain and_then";

/// Fills in what a file's functions use, and where they draw and play.
pub(super) fn read(file: &File, names: &Names, declared: &Declared, code: &mut Code) {
    let mut reader = Reader {
        file: &file.source.path,
        names,
        declared,
        code,
        is_suite: file.is_suite,
        body: Body::default(),
    };
    reader.visit_file(&file.syntax);
}

/// What is known so far of one function, or of the code outside any.
#[derive(Default)]
struct Body {
    is_function: bool,
    /// What `Self` means.
    owner: Kind,
    locals: Locals,
    uses: BTreeSet<usize>,
    signs: Signs,
}

/// Reads one file's functions.
struct Reader<'a> {
    file: &'a str,
    names: &'a Names<'a>,
    declared: &'a Declared<'a>,
    code: &'a mut Code,
    is_suite: bool,
    body: Body,
}

impl Reader<'_> {
    /// Reads a function, and stores what was found.
    fn function(&mut self, signature: &Signature, block: &Block) {
        let place = (self.file, signature.ident.span().start());
        let Some(&index) = self.declared.indexes.get(&place) else {
            return;
        };
        let outside = mem::take(&mut self.body);
        self.body.is_function = true;
        self.body.owner = self.declared.types[index].owner.clone();
        self.body.signs.is_about_game_files = names_a_game_file(&signature.ident.to_string());
        for input in &signature.inputs {
            if let FnArg::Typed(parameter) = input {
                let kind = self.written(&parameter.ty);
                self.bind(&parameter.pat, kind, true);
            }
        }
        self.visit_return_type(&signature.output);
        self.block(block);
        let body = mem::replace(&mut self.body, outside);
        let function = &mut self.code.functions[index];
        function.uses = body
            .uses
            .into_iter()
            .filter(|&used| used != index)
            .collect();
        function.draws = body.signs.draws;
        function.plays = body.signs.plays;
    }

    /// Notes that functions are used here.
    fn mark(&mut self, functions: &[usize]) {
        if self.body.is_function {
            self.body.uses.extend(functions);
        } else if self.is_suite {
            self.code.suite_uses.extend(functions);
        }
    }

    /// Notes the functions that run behind a type, a constant or a macro.
    fn mark_behind(&mut self, name: &str) {
        self.mark(&self.declared.links.get(Key::Behind(name.to_owned())));
    }

    /// The kind of a written type.
    fn written(&mut self, written: &syn::Type) -> Kind {
        self.visit_type(written);
        self.names.kind(written, self.file, &self.body.owner)
    }

    /// Runs `read` in a scope of its own.
    fn scoped(&mut self, read: impl FnOnce(&mut Self) -> Kind) -> Kind {
        let count = self.body.locals.count();
        let kind = read(self);
        self.body.locals.keep(count);
        kind
    }

    /// Brings a pattern's variables into scope, given the kind of what it matches.
    fn bind(&mut self, pattern: &Pat, kind: Kind, is_parameter: bool) {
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
            Pat::Struct(whole) => {
                let owner = self.type_at(&whole.path);
                for field in &whole.fields {
                    self.bind(&field.pat, self.field(&owner, &field.member), false);
                }
            }
            _ => visit::visit_pat(self, pattern),
        }
    }

    /// The kind of the type that a path names.
    fn type_at(&mut self, path: &syn::Path) -> Kind {
        self.visit_path(path);
        self.names.named(
            &self.names.expand(path, self.file),
            self.file,
            &self.body.owner,
        )
    }

    /// The kind of a value's field.
    fn field(&self, owner: &Kind, member: &Member) -> Kind {
        match (owner, member) {
            (Kind::Own(owner), Member::Named(name)) => self.names.value(&format!("{owner}.{name}")),
            (Kind::Own(owner), Member::Unnamed(at)) => {
                self.names.value(&format!("{owner}.{}", at.index))
            }
            (_, Member::Unnamed(at)) => owner.part(at.index as usize),
            _ => Kind::Unknown,
        }
    }

    /// Reads a block, and gives the kind of its value.
    fn block(&mut self, block: &Block) -> Kind {
        self.scoped(|reader| {
            let mut kind = Kind::Unknown;
            for statement in &block.stmts {
                match statement {
                    Stmt::Expr(value, None) => kind = reader.expression(value),
                    _ => reader.visit_stmt(statement),
                }
            }
            if matches!(block.stmts.last(), Some(Stmt::Expr(_, None))) {
                kind
            } else {
                Kind::Unknown
            }
        })
    }

    /// Reads an expression, and gives its kind.
    fn expression(&mut self, expression: &Expr) -> Kind {
        match expression {
            Expr::Path(path) => self.mention(path),
            Expr::Call(call) => self.call(call),
            Expr::MethodCall(call) => self.method_call(call),
            Expr::Closure(closure) => {
                self.closure(closure, &[]);
                Kind::Unknown
            }
            Expr::Field(field) => {
                let owner = self.expression(&field.base);
                self.field(&owner, &field.member)
            }
            Expr::Reference(inner) => self.expression(&inner.expr),
            Expr::Paren(inner) => self.expression(&inner.expr),
            Expr::Try(inner) => self.expression(&inner.expr).element(),
            Expr::Block(inner) => self.block(&inner.block),
            Expr::Index(index) => self.index(index),
            _ => self.built_value(expression),
        }
    }

    /// Reads an expression that builds a value from parts.
    fn built_value(&mut self, expression: &Expr) -> Kind {
        match expression {
            Expr::Tuple(tuple) => {
                Kind::Tuple(tuple.elems.iter().map(|e| self.expression(e)).collect())
            }
            Expr::Array(array) => self.list(array.elems.iter()),
            Expr::Macro(call) if call.mac.path.is_ident("vec") => self.vector(&call.mac),
            Expr::Struct(whole) => {
                visit::visit_expr_struct(self, whole);
                self.type_at(&whole.path)
            }
            _ => {
                visit::visit_expr(self, expression);
                Kind::Unknown
            }
        }
    }

    /// Reads the elements of a list.
    fn list<'e>(&mut self, elements: impl Iterator<Item = &'e Expr>) -> Kind {
        let kinds: Vec<_> = elements.map(|element| self.expression(element)).collect();
        kinds.into_iter().next().unwrap_or_default().held()
    }

    /// Reads `vec![...]`.
    fn vector(&mut self, call: &syn::Macro) -> Kind {
        type Elements = syn::punctuated::Punctuated<Expr, syn::Token![,]>;
        if let Ok(elements) = call.parse_body_with(Elements::parse_terminated) {
            return self.list(elements.iter());
        }
        self.visit_macro(call);
        Kind::Unknown.held()
    }

    /// Reads `list[index]`. Only a number gives an element, since a range gives a list.
    fn index(&mut self, index: &syn::ExprIndex) -> Kind {
        let list = self.expression(&index.expr);
        self.expression(&index.index);
        if matches!(*index.index, Expr::Range(_)) {
            list
        } else {
            list.element()
        }
    }

    /// Reads a closure that is passed these kinds, and gives the kind of its result.
    fn closure(&mut self, closure: &syn::ExprClosure, passed: &[Kind]) -> Kind {
        self.scoped(|reader| {
            for (place, input) in closure.inputs.iter().enumerate() {
                reader.bind(input, passed.get(place).cloned().unwrap_or_default(), false);
            }
            reader.expression(&closure.body)
        })
    }

    /// Reads a call's arguments, and gives the kind of the first. The last may be a closure.
    fn arguments(&mut self, arguments: Vec<&Expr>, passed: &[Kind]) -> Kind {
        let count = arguments.len();
        let read = |(place, argument): (usize, &Expr)| match argument {
            Expr::Closure(closure) if place + 1 == count => self.closure(closure, passed),
            _ => self.expression(argument),
        };
        let kinds: Vec<_> = arguments.into_iter().enumerate().map(read).collect();
        kinds.into_iter().next().unwrap_or_default()
    }

    /// The variable that a path names, if it is one.
    fn variable(&self, path: &syn::Path) -> Option<Kind> {
        let name = path.get_ident()?.to_string();
        let local = self.body.locals.get(&name).map(|local| local.kind.clone());
        local.or_else(|| (name == "self").then(|| self.body.owner.clone()))
    }

    /// Reads a path that is used as a value.
    fn mention(&mut self, path: &syn::ExprPath) -> Kind {
        self.variable(&path.path).unwrap_or_else(|| {
            self.resolve(path);
            let parts = self.names.expand(&path.path, self.file);
            self.names.value(parts.last().map_or("", String::as_str))
        })
    }

    /// Notes the functions that a path may mean. Gives them, and the type that it goes through.
    fn resolve(&mut self, path: &syn::ExprPath) -> (Vec<usize>, Kind) {
        visit::visit_expr_path(self, path);
        let links = &self.declared.links;
        let parts = self.names.expand(&path.path, self.file);
        let Some((name, before)) = parts.split_last() else {
            return (Vec::new(), Kind::Unknown);
        };
        let owner = self.names.named(before, self.file, &self.body.owner);
        let module = before.last().map_or(self.file, String::as_str);
        let found = if path.qself.is_some()
            || module.starts_with(char::is_uppercase) && !before.is_empty()
        {
            links.method(&owner, name)
        } else if path.path.segments.len() > 1 && parts[0] == "std" {
            Vec::new()
        } else {
            links.free(module, name)
        };
        self.body.signs.line = path.path.segments[0].ident.span().start().line;
        if owner.name().is_some() {
            self.body.signs.method(&owner, name, !found.is_empty());
        }
        self.mark(&found);
        (found, owner)
    }

    /// Reads `function(...)`.
    fn call(&mut self, call: &syn::ExprCall) -> Kind {
        let path = match &*call.func {
            Expr::Path(path) if self.variable(&path.path).is_none() => path,
            _ => {
                visit::visit_expr_call(self, call);
                return Kind::Unknown;
            }
        };
        let (found, owner) = self.resolve(path);
        let whole = self.names.expand(&path.path, self.file);
        let parts: Vec<&str> = whole.iter().map(String::as_str).collect();
        let is_from = |krate| self.names.is_from(&whole, krate, self.file);
        let mut passed = self.passed_by(&found);
        if is_from("drawing") && is_one_of(parts[1], "run run_with") {
            passed = vec![Kind::Canvas("Screen".into())];
        }
        if found.is_empty() || is_from("logic") || is_from("drawing") {
            self.body.signs.library_call(&parts, call.args.first());
        }
        let first = self.arguments(call.args.iter().collect(), &passed);
        self.result_of(&found).unwrap_or_else(|| match parts[..] {
            [.., "Some" | "Ok"] => first.held(),
            [.., wrapper, "new" | "clone"] if is_one_of(wrapper, WRAPPERS) => first,
            [.., "new" | "default" | "headless"] => owner,
            [.., "of_words" | "of_phrases"] => owner.held(),
            _ => self.type_at(&path.path),
        })
    }

    /// Reads `value.method(...)`.
    fn method_call(&mut self, call: &syn::ExprMethodCall) -> Kind {
        let receiver = self.expression(&call.receiver);
        let name = call.method.to_string();
        let found = self.declared.links.method(&receiver, &name);
        self.mark(&found);
        self.body.signs.line = call.method.span().start().line;
        self.body.signs.method(&receiver, &name, !found.is_empty());
        if found.is_empty() || receiver.name().is_none() {
            self.body.signs.named_call(call, &self.body.locals);
        }
        if let Some(types) = &call.turbofish {
            self.visit_angle_bracketed_generic_arguments(types);
        }
        let passed = match is_one_of(&name, VISITS_ELEMENTS) {
            true => vec![receiver.element()],
            false => self.passed_by(&found),
        };
        let first = self.arguments(call.args.iter().collect(), &passed);
        // A match by name alone may be the wrong method, so its result is not trusted.
        let result = receiver.name().and_then(|_| self.result_of(&found));
        result.unwrap_or_else(|| receiver.after(&name, &first))
    }

    /// The kind that a call gives, if only one function can be meant.
    fn result_of(&self, found: &[usize]) -> Option<Kind> {
        match *found {
            [] => None,
            [only] => Some(self.declared.types[only].result.clone()),
            _ => Some(Kind::Unknown),
        }
    }

    /// The kinds that a call passes to its closure, if only one function can be meant.
    fn passed_by(&self, found: &[usize]) -> Vec<Kind> {
        match *found {
            [only] => self.declared.types[only].passes.clone(),
            _ => Vec::new(),
        }
    }
}

impl macros::Inside for Reader<'_> {
    fn visit_word(&mut self, word: &syn::Ident) {
        self.mark(&self.declared.links.anything_named(&word.to_string()));
    }
}

impl Visit<'_> for Reader<'_> {
    fn visit_item_fn(&mut self, item: &syn::ItemFn) {
        self.function(&item.sig, &item.block);
    }

    fn visit_impl_item_fn(&mut self, item: &syn::ImplItemFn) {
        self.function(&item.sig, &item.block);
    }

    fn visit_trait_item_fn(&mut self, item: &syn::TraitItemFn) {
        if let Some(body) = &item.default {
            self.function(&item.sig, body);
        }
    }

    fn visit_item_mod(&mut self, item: &syn::ItemMod) {
        let outside = self.is_suite;
        self.is_suite |= suite::is_only_for_tests(&item.attrs);
        visit::visit_item_mod(self, item);
        self.is_suite = outside;
    }

    fn visit_macro(&mut self, call: &syn::Macro) {
        self.visit_path(&call.path);
        macros::visit(self, call.tokens.clone());
    }

    fn visit_path_segment(&mut self, segment: &syn::PathSegment) {
        self.mark_behind(&segment.ident.to_string());
        visit::visit_path_segment(self, segment);
    }

    fn visit_block(&mut self, block: &Block) {
        self.block(block);
    }

    fn visit_expr(&mut self, expression: &Expr) {
        self.expression(expression);
    }

    fn visit_pat(&mut self, pattern: &Pat) {
        self.bind(pattern, Kind::Unknown, false);
    }

    fn visit_local(&mut self, local: &syn::Local) {
        let mut kind = Kind::Unknown;
        if let Some(start) = &local.init {
            kind = self.expression(&start.expr);
            if let Some((_, otherwise)) = &start.diverge {
                self.expression(otherwise);
            }
        }
        self.bind(&local.pat, kind, false);
    }

    fn visit_expr_let(&mut self, test: &syn::ExprLet) {
        let kind = self.expression(&test.expr);
        self.bind(&test.pat, kind, false);
    }

    fn visit_expr_if(&mut self, choice: &syn::ExprIf) {
        self.scoped(|reader| {
            reader.expression(&choice.cond);
            reader.block(&choice.then_branch)
        });
        if let Some((_, otherwise)) = &choice.else_branch {
            self.expression(otherwise);
        }
    }

    fn visit_expr_while(&mut self, repeat: &syn::ExprWhile) {
        self.scoped(|reader| {
            reader.expression(&repeat.cond);
            reader.block(&repeat.body)
        });
    }

    fn visit_expr_for_loop(&mut self, repeat: &syn::ExprForLoop) {
        let list = self.expression(&repeat.expr);
        self.scoped(|reader| {
            reader.bind(&repeat.pat, list.element(), false);
            reader.block(&repeat.body)
        });
    }

    fn visit_expr_match(&mut self, choice: &syn::ExprMatch) {
        let kind = self.expression(&choice.expr);
        for arm in &choice.arms {
            self.scoped(|reader| {
                reader.bind(&arm.pat, kind.clone(), false);
                reader.expression(&arm.body)
            });
        }
    }

    fn visit_expr_binary(&mut self, operation: &syn::ExprBinary) {
        visit::visit_expr_binary(self, operation);
        self.body.signs.line = operation.op.span().start().line;
        self.body.signs.operation(operation, &self.body.locals);
    }
}
