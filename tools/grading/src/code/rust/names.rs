//! Says what type a name stands for, by way of imports, aliases, fields and globals.

use std::collections::{HashMap, HashSet};

use syn::visit::{self, Visit};
use syn::{GenericArgument, Path, PathArguments, Type, TypeParamBound, UseTree};

use super::comments::Comments;
use super::kinds::Kind;
use super::name_lists::is_one_of;
use super::parse::File;

const CANVASES: &str = "Turtle Screen Drawing HangmanBoard WheelBoard PromptBar";
const LOGIC_TYPES: &str = "Round Game List Table Wheel";
const PLAIN: &str = "String str char bool usize u8 u32 u64 i32 i64 f32 f64 PathBuf File";
const HOLDERS: &str = "Vec VecDeque Option Result HashSet BTreeSet";
/// Types whose methods are those of what they wrap.
pub(super) const WRAPPERS: &str = "Box Rc Arc RefCell Mutex RefMut Ref MutexGuard";
/// How many aliases of aliases are followed.
const ALIAS_ROUNDS: usize = 4;

/// The names that one submission declares.
#[derive(Default)]
pub(super) struct Names<'a> {
    /// The whole path of each import, by its file and its name there.
    imports: HashMap<(&'a str, String), Vec<String>>,
    /// Each file's modules. One called `drawing` or `logic` hides our crate.
    modules: HashSet<(&'a str, String)>,
    types: HashSet<String>,
    pub traits: HashSet<String>,
    /// The traits that have a comment, and such methods as `Trait.method`.
    pub commented: HashSet<String>,
    /// Aliases and globals by their names, and fields as `Type.field`.
    kinds: HashMap<String, Kind>,
    /// The same, as they are written, each with its file.
    written: Vec<(String, &'a Type, &'a str)>,
    /// The file that is being visited.
    file: &'a str,
    comments: Option<&'a Comments>,
}

impl<'a> Names<'a> {
    /// Gathers the names of all the files.
    pub fn of(files: &'a [File]) -> Self {
        let mut names = Self::default();
        for file in files {
            names.file = &file.source.path;
            names.comments = Some(&file.comments);
            names.visit_file(&file.syntax);
        }
        for _ in 0..ALIAS_ROUNDS {
            names.kinds = names.resolve_written();
        }
        names
    }

    /// Resolves each written type. A name that is declared twice could be either, so is unknown.
    fn resolve_written(&self) -> HashMap<String, Kind> {
        let mut kinds = HashMap::new();
        for (name, written, file) in &self.written {
            let entry = kinds
                .entry(name.clone())
                .and_modify(|kind| *kind = Kind::Unknown);
            entry.or_insert_with(|| self.kind(written, file, &Kind::Unknown));
        }
        kinds
    }

    /// A path's parts, with an imported first part written out.
    pub fn expand(&self, path: &Path, file: &str) -> Vec<String> {
        let mut parts: Vec<_> = path.segments.iter().map(|s| s.ident.to_string()).collect();
        let first = parts.first().cloned().unwrap_or_default();
        if let Some(whole) = self.imports.get(&(file, first)) {
            parts.splice(..1, whole.iter().cloned());
        }
        parts
    }

    /// The whole path by which a file imports a name. It is empty if the file doesn't.
    pub fn imported(&self, name: &str, file: &'a str) -> &[String] {
        let whole = self.imports.get(&(file, name.to_owned()));
        whole.map_or(&[], Vec::as_slice)
    }

    /// Whether a path starts at a crate of this name.
    pub fn is_from(&self, parts: &[String], krate: &str, file: &str) -> bool {
        parts.len() > 1 && parts[0] == krate && !self.modules.contains(&(file, krate.to_owned()))
    }

    /// The kind of a global, or of `Type.field`.
    pub fn value(&self, name: &str) -> Kind {
        self.kinds.get(name).cloned().unwrap_or_default()
    }

    /// The kind of the type at a path. `owner` is what `Self` means.
    pub fn named(&self, parts: &[String], file: &str, owner: &Kind) -> Kind {
        let name = parts.last().map_or("", String::as_str);
        let is_from = |krate| self.is_from(parts, krate, file);
        let is_canvas = is_one_of(name, CANVASES);
        match name {
            "Self" => owner.clone(),
            _ if is_canvas && (is_from("drawing") || is_from("turtle")) => {
                Kind::Canvas(name.into())
            }
            _ if is_from("logic") && is_one_of(name, LOGIC_TYPES) => Kind::Logic(name.into()),
            _ if self.types.contains(name) => Kind::Own(name.into()),
            _ if self.kinds.contains_key(name) => self.value(name),
            // It came by a `*`, or through another of the submission's modules.
            _ if is_canvas && (parts.len() == 1 || is_from("crate") || is_from("super")) => {
                Kind::Canvas(name.into())
            }
            _ if is_one_of(name, LOGIC_TYPES) && parts.len() == 1 => Kind::Logic(name.into()),
            _ if is_one_of(name, PLAIN) => Kind::Plain,
            _ if is_one_of(name, HOLDERS) => Kind::Unknown.held(),
            _ => Kind::Unknown,
        }
    }

    /// The kind of a written type.
    pub fn kind(&self, written: &Type, file: &str, owner: &Kind) -> Kind {
        let kind = |inner| self.kind(inner, file, owner);
        match written {
            Type::Reference(inner) => kind(&inner.elem),
            Type::Paren(inner) => kind(&inner.elem),
            Type::Array(inner) => kind(&inner.elem).held(),
            Type::Slice(inner) => kind(&inner.elem).held(),
            Type::Tuple(tuple) => Kind::Tuple(tuple.elems.iter().map(kind).collect()),
            Type::Path(inner) => {
                let parts = self.expand(&inner.path, file);
                let name = parts.last().map_or("", String::as_str);
                match type_arguments(&inner.path)[..] {
                    [first, ..] if is_one_of(name, WRAPPERS) => kind(first),
                    [first, ..] if is_one_of(name, HOLDERS) => kind(first).held(),
                    [_, value] if name.ends_with("Map") => kind(value).held(),
                    _ => self.named(&parts, file, owner),
                }
            }
            _ => Kind::Unknown,
        }
    }

    /// The kinds of the parameters of a closure whose type is written as `impl Fn(..)`.
    pub fn closure_parameters(&self, written: &Type, file: &str, owner: &Kind) -> Vec<Kind> {
        let mut types = FirstLevelTypes(Vec::new());
        if let Type::ImplTrait(closure) = written
            && let Some(TypeParamBound::Trait(bound)) = closure.bounds.first()
            && let Some(last) = bound.path.segments.last()
            && let PathArguments::Parenthesized(arguments) = &last.arguments
        {
            types.visit_parenthesized_generic_arguments(arguments);
        }
        types
            .0
            .iter()
            .map(|one| self.kind(one, file, owner))
            .collect()
    }

    /// Notes a trait, and which of it has comments.
    fn note_trait(&mut self, item: &syn::ItemTrait) {
        let mut parts = vec![(item.ident.to_string(), &item.attrs, item.ident.span())];
        for member in &item.items {
            if let syn::TraitItem::Fn(method) = member {
                let name = format!("{}.{}", item.ident, method.sig.ident);
                parts.push((name, &method.attrs, method.sig.ident.span()));
            }
        }
        for (name, attributes, span) in parts {
            let line = span.start().line;
            if self
                .comments
                .is_some_and(|all| all.cover(attributes, line, line))
            {
                self.commented.insert(name);
            }
        }
        self.traits.insert(item.ident.to_string());
    }

    /// Notes one import. A name that is imported from two places, as by `cfg`, may be from either.
    fn add_import(&mut self, name: String, whole: Vec<String>) {
        let known = self
            .imports
            .entry((self.file, name))
            .or_insert(whole.clone());
        // A test module's `use super::Turtle` is no second place.
        if *known != whole && !whole.starts_with(&["super".to_owned()]) {
            known.splice(..known.len().saturating_sub(1), ["super".to_owned()]);
        }
    }

    /// Notes the types of a struct's or a variant's fields.
    fn note_fields(&mut self, owner: &syn::Ident, fields: &'a syn::Fields) {
        for (place, field) in fields.iter().enumerate() {
            let name = field
                .ident
                .as_ref()
                .map_or(place.to_string(), ToString::to_string);
            self.written
                .push((format!("{owner}.{name}"), &field.ty, self.file));
        }
    }

    /// Notes each name that a `use` brings in.
    fn import(&mut self, tree: &UseTree, before: &[String]) {
        let with = |last: &syn::Ident| match last == "self" {
            true => before.to_vec(),
            false => [before, &[last.to_string()]].concat(),
        };
        let (whole, name) = match tree {
            UseTree::Path(path) => return self.import(&path.tree, &with(&path.ident)),
            UseTree::Group(group) => {
                return group.items.iter().for_each(|t| self.import(t, before));
            }
            UseTree::Glob(_) => return,
            UseTree::Name(name) => (with(&name.ident), None),
            UseTree::Rename(name) => (with(&name.ident), Some(name.rename.to_string())),
        };
        if let Some(name) = name.or(whole.last().cloned()) {
            self.add_import(name, whole);
        }
    }
}

/// Gathers types, and not the types inside those.
struct FirstLevelTypes<'a>(Vec<&'a Type>);

impl<'a> Visit<'a> for FirstLevelTypes<'a> {
    fn visit_type(&mut self, written: &'a Type) {
        self.0.push(written);
    }
}

/// The types between the `<` and `>` at the end of a path.
fn type_arguments(path: &Path) -> Vec<&Type> {
    let Some(PathArguments::AngleBracketed(list)) = path.segments.last().map(|s| &s.arguments)
    else {
        return Vec::new();
    };
    let types = list.args.iter().filter_map(|argument| match argument {
        GenericArgument::Type(written) => Some(written),
        _ => None,
    });
    types.collect()
}

impl<'a> Visit<'a> for Names<'a> {
    fn visit_item(&mut self, item: &'a syn::Item) {
        let file = self.file;
        match item {
            syn::Item::Use(item) => self.import(&item.tree, &[]),
            syn::Item::Mod(item) => self.modules.extend([(file, item.ident.to_string())]),
            syn::Item::Enum(item) => self.types.extend([item.ident.to_string()]),
            syn::Item::Trait(item) => self.note_trait(item),
            syn::Item::Type(item) => self.written.push((item.ident.to_string(), &item.ty, file)),
            syn::Item::Static(item) => self.written.push((item.ident.to_string(), &item.ty, file)),
            syn::Item::Const(item) => self.written.push((item.ident.to_string(), &item.ty, file)),
            _ => {}
        }
        visit::visit_item(self, item);
    }

    fn visit_item_struct(&mut self, item: &'a syn::ItemStruct) {
        self.types.insert(item.ident.to_string());
        self.note_fields(&item.ident, &item.fields);
    }

    fn visit_variant(&mut self, variant: &'a syn::Variant) {
        self.note_fields(&variant.ident, &variant.fields);
    }
}
