//! A crate's modules, and what each imports from the others.

use std::{
    collections::{BTreeMap, BTreeSet},
    error::Error,
    io,
    path::Path,
};

use syn::{Item, ItemMod, ItemUse, Meta, UseTree, Visibility, visit::Visit};

/// The names that lead to a module or an item.
pub type Names = Vec<String>;

/// The module that imports, and the one that defines what it imports.
pub type Imports = BTreeSet<(Names, Names)>;

type Reader<'a> = &'a dyn Fn(&Path) -> io::Result<String>;

/// Every module but the tests, by its path from the crate's root.
#[derive(Default)]
pub struct Modules(BTreeMap<Names, Module>);

#[derive(Default)]
struct Module {
    /// Every path that its code names. A `pub use` only passes a name on, and is left out.
    paths: Vec<Names>,
    /// What each name that a `use` brings in stands for.
    aliases: BTreeMap<String, Names>,
}

impl Modules {
    pub fn read(root: &Path, read: Reader) -> Result<Self, Box<dyn Error>> {
        let mut modules = Self::default();
        let items = syn::parse_file(&read(root)?)?.items;
        modules.add(Names::new(), &items, &root.with_file_name(""), read)?;
        Ok(modules)
    }

    pub fn imports(&self) -> Imports {
        let of_each = self.0.iter().flat_map(|(from, module)| {
            let targets = module.paths.iter().map(|path| self.resolve(from, path));
            targets.map(|to| (from.clone(), to))
        });
        of_each.collect()
    }

    fn add(
        &mut self,
        path: Names,
        items: &[Item],
        folder: &Path,
        read: Reader,
    ) -> Result<(), Box<dyn Error>> {
        let mut module = Module::default();
        for item in items {
            let Item::Mod(child) = item else {
                module.visit_item(item);
                continue;
            };
            if is_for_tests(child) {
                continue;
            }
            let name = child.ident.to_string();
            let (folder, path) = (folder.join(&name), [&path[..], &[name]].concat());
            if let Some((_, items)) = &child.content {
                self.add(path, items, &folder, read)?;
            } else {
                let text =
                    read(&folder.with_extension("rs")).or_else(|_| read(&folder.join("mod.rs")))?;
                self.add(path, &syn::parse_file(&text)?.items, &folder, read)?;
            }
        }
        self.0.insert(path, module);
        Ok(())
    }

    /// The module that defines what `path` names, however often that is passed on. A path into
    /// another crate leads nowhere, and so gives `from`.
    fn resolve(&self, from: &[String], path: &[String]) -> Names {
        let mut at = from.to_vec();
        for name in path {
            let child = [&at[..], std::slice::from_ref(name)].concat();
            let alias = self.0[&at]
                .aliases
                .get(name)
                .filter(|alias| alias[0] != *name);
            match (name.as_str(), alias) {
                ("crate", _) => at.clear(),
                ("super", _) => drop(at.pop()),
                ("self", _) => {}
                _ if self.0.contains_key(&child) => at = child,
                (_, Some(alias)) => return self.resolve(&at, alias),
                (_, None) => break,
            }
        }
        at
    }
}

impl Module {
    fn add_use(&mut self, tree: &UseTree, mut path: Names, is_import: bool) {
        let (last, bound_as) = match tree {
            UseTree::Path(step) => {
                path.push(step.ident.to_string());
                return self.add_use(&step.tree, path, is_import);
            }
            UseTree::Group(group) => {
                return group
                    .items
                    .iter()
                    .for_each(|tree| self.add_use(tree, path.clone(), is_import));
            }
            UseTree::Name(leaf) => (leaf.ident.to_string(), leaf.ident.to_string()),
            UseTree::Rename(leaf) => (leaf.ident.to_string(), leaf.rename.to_string()),
            UseTree::Glob(_) => ("*".to_owned(), "*".to_owned()),
        };
        path.push(last);
        self.paths.extend(is_import.then(|| path.clone()));
        self.aliases.insert(bound_as, path);
    }
}

impl Visit<'_> for Module {
    fn visit_item_use(&mut self, item: &ItemUse) {
        self.add_use(
            &item.tree,
            Names::new(),
            matches!(item.vis, Visibility::Inherited),
        );
    }

    fn visit_path(&mut self, path: &syn::Path) {
        let names = path
            .segments
            .iter()
            .map(|segment| segment.ident.to_string());
        self.paths.push(names.collect());
        syn::visit::visit_path(self, path);
    }
}

fn is_for_tests(module: &ItemMod) -> bool {
    let is_cfg_test = |meta: &Meta| matches!(meta, Meta::List(list) if list.path.is_ident("cfg") && list.tokens.to_string() == "test");
    module
        .attrs
        .iter()
        .any(|attribute| is_cfg_test(&attribute.meta))
}
