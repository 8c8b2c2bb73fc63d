//! Writes the requests' TypeScript from their Rust signatures, when the tests run.

use std::{collections::BTreeMap, env, fs, path::Path};

use ts_rs::{TS, TypeVisitor};

use crate::{Window, requests::areas};

const NOTE: &str = "// This file was generated from src-tauri/crates/app. Do not edit it.\n";

/// The generated types that one file names, each with its own file.
#[derive(Default)]
pub struct Imports(BTreeMap<String, String>);

impl Imports {
    pub fn name<T: TS + 'static>(&mut self) -> String {
        self.visit::<T>();
        T::visit_generics(self);
        T::name()
    }
}

impl TypeVisitor for Imports {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        let Some(path) = T::output_path() else { return };
        let file = path.with_extension("").display().to_string();
        if self.0.insert(T::ident(), file).is_none() {
            T::export_all().unwrap();
        }
    }
}

/// As the rest of `call`'s parameters.
pub fn takes(names: &[&str], types: &[String]) -> String {
    let field = |(name, kind): (&&str, &String)| {
        let optional = if kind.ends_with("| null") { "?" } else { "" };
        format!("{name}{optional}: {kind}")
    };
    let fields: Vec<_> = names.iter().zip(types).map(field).collect();
    if fields.is_empty() {
        return "[]".into();
    }
    format!("[{{ {} }}]", fields.join("; "))
}

/// Writes a file for each area, and `MonitorRequests.ts`, which joins the Monitor's.
pub fn write_typescript() {
    let folder = env::var("TS_RS_EXPORT_DIR").unwrap();
    let folder = Path::new(&folder);
    fs::create_dir_all(folder.join("requests")).unwrap();
    let monitor = areas(Window::Monitor);
    for (area, requests) in monitor.iter().chain(areas(Window::Table)) {
        let mut imports = Imports::default();
        let lines: String = requests
            .iter()
            .map(|it| format!("  {}: {};\n", it.name, (it.describe)(&mut imports)))
            .collect();
        let imports: String = (imports.0.iter())
            .map(|(name, file)| format!("import type {{ {name} }} from \"../{file}\";\n"))
            .collect();
        let text = format!("{NOTE}{imports}\nexport type Requests = {{\n{lines}}};\n");
        fs::write(folder.join(format!("requests/{area}.ts")), text).unwrap();
    }
    let joined: String = monitor
        .iter()
        .map(|(area, _)| format!("  import(\"./requests/{area}\").Requests &\n"))
        .collect();
    let text = format!("{NOTE}\nexport type Requests =\n{joined}  unknown;\n");
    fs::write(folder.join("MonitorRequests.ts"), text).unwrap();
}
