//! Works out the kind of an expression from the kinds of its parts.

use syn::visit::{self, Visit};
use syn::{Block, Expr, Stmt};

use super::Reader;
use crate::code::rust::kinds::Kind;

impl Reader<'_> {
    /// Reads a block, and gives the kind of its value.
    pub(super) fn block(&mut self, block: &Block) -> Kind {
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
    pub(super) fn expression(&mut self, expression: &Expr) -> Kind {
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
    pub(super) fn closure(&mut self, closure: &syn::ExprClosure, passed: &[Kind]) -> Kind {
        self.scoped(|reader| {
            for (place, input) in closure.inputs.iter().enumerate() {
                reader.bind(input, passed.get(place).cloned().unwrap_or_default(), false);
            }
            reader.expression(&closure.body)
        })
    }
}
