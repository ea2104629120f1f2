//! Gives the Windows programs their icon and manifest.

fn main() -> std::io::Result<()> {
    println!("cargo::rerun-if-changed=src/desktop");
    if std::env::var_os("CARGO_CFG_WINDOWS").is_none() {
        return Ok(());
    }
    winresource::WindowsResource::new()
        .set("FileDescription", "Ninefold")
        .set_icon("src/desktop/ninefold.ico")
        .set_manifest_file("src/desktop/ninefold.manifest")
        .compile()
}
