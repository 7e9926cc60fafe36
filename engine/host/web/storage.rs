//! The save's small files, as entries in the browser's `localStorage`.

use super::page;

/// With the name that sets this game's entries apart from others on the same site.
#[derive(Clone)]
pub struct Storage(pub &'static str);

/// `localStorage` has no lock to take. Reading and writing within one frame leaves another tab next to no gap.
pub struct Lock;

impl Storage {
    pub fn place(&self, name: &str) -> String {
        format!("{}/{name}", self.0)
    }

    pub fn read(&self, name: &str) -> Result<Option<Vec<u8>>, String> {
        page::call("read", &[&self.place(name)]).map(|mut found| found.pop()).map_err(explain)
    }

    pub fn write(&self, name: &str, bytes: &[u8]) -> Result<(), String> {
        page::call("write", &[&self.place(name), &page::text(bytes)]).map(drop).map_err(explain)
    }

    pub fn remove(&self, name: &str) -> Result<(), String> {
        page::call("remove", &[&self.place(name)]).map(drop).map_err(explain)
    }

    /// Each name that follows `folder/`, and the size of its entry.
    pub fn list(&self, folder: &str) -> Vec<(String, u64)> {
        let parts = page::texts(page::call("list", &[&self.place(&format!("{folder}/"))]).unwrap_or_default());
        parts.as_chunks().0.iter().map(|[name, size]| (name.clone(), size.parse().unwrap_or(0))).collect()
    }

    pub fn lock(&self) -> Result<Lock, String> {
        Ok(Lock)
    }
}

fn explain(error: String) -> String {
    format!("the browser's storage is {}", if error.starts_with("QuotaExceededError") { "full" } else { "blocked" })
}
