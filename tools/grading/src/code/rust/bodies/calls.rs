//! Reads calls and mentions: which functions they may mean, and what they are a sign of.

use syn::Expr;
use syn::visit::{self, Visit};

use super::Reader;
use crate::code::rust::kinds::Kind;
use crate::code::rust::name_lists::is_one_of;
use crate::code::rust::names::WRAPPERS;

/// Methods of a holder that pass each element to a closure.
const VISITS_ELEMENTS: &str =
    "for_each map filter filter_map flat_map any all find retain and_then";

impl Reader<'_> {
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
    pub(super) fn mention(&mut self, path: &syn::ExprPath) -> Kind {
        self.variable(&path.path).unwrap_or_else(|| {
            self.resolve(path);
            let parts = self.names.expand(&path.path, self.file);
            self.names.value(parts.last().map_or("", String::as_str))
        })
    }

    /// Notes the functions that a path may mean. Gives them, and the type that it goes through.
    fn resolve(&mut self, path: &syn::ExprPath) -> (Vec<usize>, Kind) {
        visit::visit_expr_path(self, path);
        let parts = self.names.expand(&path.path, self.file);
        let Some((name, before)) = parts.split_last() else {
            return (Vec::new(), Kind::Unknown);
        };
        let owner = self.names.named(before, self.file, &self.body.owner);
        let module = before.last().map_or(self.file, String::as_str);
        let is_method =
            path.qself.is_some() || module.starts_with(char::is_uppercase) && !before.is_empty();
        let found = if is_method {
            self.use_method(&owner, name, before)
        } else if path.path.segments.len() > 1 && parts[0] == "std" {
            Vec::new()
        } else {
            self.use_nearest(self.declared.links.free(module, name), before)
        };
        self.body.signs.line = path.path.segments[0].ident.span().start().line;
        if owner.name().is_some() {
            self.body.signs.method(&owner, name, !found.is_empty());
        }
        (found, owner)
    }

    /// Notes the methods that a name may mean, and gives them. Only a known type makes one certain.
    fn use_method(&mut self, receiver: &Kind, name: &str, type_path: &[String]) -> Vec<usize> {
        let links = &self.declared.links;
        let own = links.own_method(receiver, name);
        if !own.is_empty() {
            return self.use_nearest(own, type_path);
        }
        let found = links.method(receiver, name);
        self.mark(&found, false);
        found
    }

    /// Of functions with one name, notes and gives those that a path in this file fits best.
    ///
    /// Those are in the modules that the path names, or else in the nearest folder.
    fn use_nearest(&mut self, mut found: Vec<usize>, path: &[String]) -> Vec<usize> {
        self.mark(&found, false);
        let nearness = |&function: &usize| {
            let file = &self.code.functions[function].file;
            let modules = file.trim_end_matches(".rs").split('/');
            let named = modules.filter(|module| path.iter().any(|part| part == module));
            let pairs = file.split('/').zip(self.file.split('/'));
            (named.count(), pairs.take_while(|(a, b)| a == b).count())
        };
        let best = found.iter().map(nearness).max();
        found.retain(|function| Some(nearness(function)) == best);
        self.mark(&found, found.len() == 1);
        found
    }

    /// Reads `function(...)`.
    pub(super) fn call(&mut self, call: &syn::ExprCall) -> Kind {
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
        // A `run` that the submission doesn't have came by `use drawing::*`.
        let is_ours = is_from("drawing") || (found.is_empty() && parts.len() == 1);
        if is_ours && matches!(parts[..], [.., "run" | "run_with"]) {
            passed = vec![Kind::Canvas("Screen".into())];
        }
        if found.is_empty() || is_from("logic") || is_from("drawing") {
            self.body.signs.library_call(&parts, call.args.first());
        }
        let first = self.arguments(call.args.iter().collect(), &passed);
        self.result_of(&found)
            .or_else(|| built_by(&parts, owner, first))
            .unwrap_or_else(|| self.type_at(&path.path))
    }

    /// Reads `value.method(...)`.
    pub(super) fn method_call(&mut self, call: &syn::ExprMethodCall) -> Kind {
        let receiver = self.expression(&call.receiver);
        let name = call.method.to_string();
        let type_path = self
            .names
            .imported(receiver.name().unwrap_or_default(), self.file);
        let found = self.use_method(&receiver, &name, type_path);
        self.body.signs.line = call.method.span().start().line;
        self.body.signs.method(&receiver, &name, !found.is_empty());
        if found.is_empty() || receiver.name().is_none() {
            self.body.signs.library_method(call, &self.body.locals);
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

/// The kind that a library's constructor gives, from its path, its type and its first argument.
fn built_by(path: &[&str], owner: Kind, first: Kind) -> Option<Kind> {
    match path {
        [.., "Some" | "Ok"] => Some(first.held()),
        [.., wrapper, "new" | "clone"] if is_one_of(wrapper, WRAPPERS) => Some(first),
        [.., "new" | "default" | "headless"] => Some(owner),
        [.., "of_words" | "of_phrases"] => Some(owner.held()),
        _ => None,
    }
}
