//! Gives the Windows programs their icon and manifest.

fn main() -> std::io::Result<()> {
    println!("cargo::rerun-if-changed=src/desktop");
    // This needs a resource compiler, which a build without the window should not ask for.
    #[cfg(feature = "gui")]
    if std::env::var_os("CARGO_CFG_WINDOWS").is_some() {
        winresource::WindowsResource::new()
            .set("FileDescription", "Ninefold")
            .set_icon("src/desktop/ninefold.ico")
            .set_manifest_file("src/desktop/ninefold.manifest")
            .compile()?;
    }
    Ok(())
}
