//! Walks through each function's body once, working out the kind of each expression as it goes.

mod calls;
mod expressions;
mod patterns;

use std::collections::BTreeSet;
use std::mem;

use syn::visit::{self, Visit};
use syn::{Block, Expr, FnArg, Pat, Signature};

use super::declarations::Declared;
use super::kinds::Kind;
use super::links::Key;
use super::locals::Locals;
use super::names::Names;
use super::parse::File;
use super::signs::Signs;
use super::{doc_tests, macros, suite};
use crate::code::{Code, Use};

/// Fills in what a file's functions use, and where they draw and play.
pub(super) fn read(file: &File, names: &Names, declared: &Declared, code: &mut Code) {
    let mut reader = Reader {
        file: &file.source.path,
        names,
        declared,
        code,
        is_suite: file.is_suite,
        is_example: false,
        body: Body::default(),
    };
    reader.visit_file(&file.syntax);
    reader.is_suite = true;
    reader.is_example = true;
    for example in doc_tests::examples(&file.source.text) {
        reader.code.has_suite = true;
        reader.body = Body::default();
        macros::visit(&mut reader, example);
    }
}

/// What is known so far of one function, or of the code outside any.
#[derive(Default)]
struct Body {
    is_function: bool,
    has_loop: bool,
    /// What `Self` means.
    owner: Kind,
    locals: Locals,
    uses: BTreeSet<Use>,
    signs: Signs,
}

/// Reads one file's functions.
struct Reader<'a> {
    file: &'a str,
    names: &'a Names<'a>,
    declared: &'a Declared<'a>,
    code: &'a mut Code,
    is_suite: bool,
    /// Whether this is a doc comment's example, whose functions are not the submission's.
    is_example: bool,
    body: Body,
}

impl Reader<'_> {
    /// Reads a function.
    fn function(&mut self, signature: &Signature, block: &Block) {
        let place = (self.file, signature.ident.span().start());
        match self.declared.indexes.get(&place) {
            Some(&index) if !self.is_example => self.declared_function(index, signature, block),
            _ => self.visit_block(block),
        }
    }

    /// Reads one of the submission's functions, and stores what was found.
    fn declared_function(&mut self, index: usize, signature: &Signature, block: &Block) {
        let outside = mem::take(&mut self.body);
        self.body.is_function = true;
        self.body.owner = self.declared.types[index].owner.clone();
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
            .filter(|used| used.function != index)
            .collect();
        function.has_loop = body.has_loop;
        function.draws = body.signs.draws;
        function.plays = body.signs.plays;
    }

    /// Notes what a name here may mean.
    fn mark(&mut self, functions: &[usize], is_certain: bool) {
        let uses = functions.iter().map(|&function| Use {
            function,
            is_certain,
        });
        if self.body.is_function {
            self.body.uses.extend(uses);
        } else if self.is_suite {
            self.code.suite_uses.extend(uses);
        }
    }

    /// Notes the functions that run behind a type, a constant or a macro.
    fn mark_behind(&mut self, name: &str) {
        self.mark(
            &self.declared.links.get(Key::Behind(name.to_owned())),
            false,
        );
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
}

impl macros::Inside for Reader<'_> {
    fn visit_word(&mut self, word: &syn::Ident) {
        self.mark(
            &self.declared.links.anything_named(&word.to_string()),
            false,
        );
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

    fn visit_expr_loop(&mut self, repeat: &syn::ExprLoop) {
        self.body.has_loop = true;
        self.block(&repeat.body);
    }

    fn visit_expr_while(&mut self, repeat: &syn::ExprWhile) {
        self.body.has_loop = true;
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
}
