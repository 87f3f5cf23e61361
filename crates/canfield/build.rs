//! Builds the site for `src/site.rs` to embed.

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    #[cfg(feature = "site")]
    embed_site();
}

#[cfg(feature = "site")]
fn embed_site() {
    use std::{env, path::PathBuf, process};

    use site_build::Effort;

    for source in ["site", "crates", ".cargo", "Cargo.toml", "Cargo.lock"] {
        println!("cargo::rerun-if-changed=../../{source}");
    }

    // OUT_DIR is under TARGET/PROFILE/build. Going up to TARGET lets all profiles share the modules.
    let out = PathBuf::from(env::var_os("OUT_DIR").expect("cargo sets OUT_DIR"));
    let target = out.ancestors().skip_while(|folder| !folder.ends_with("build")).nth(2).unwrap_or(&out);
    let is_release = env::var("PROFILE").is_ok_and(|profile| profile == "release");
    let effort = if is_release { Effort::Best } else { Effort::Quick };
    let built = site_build::build(target).and_then(|site| {
        println!("cargo::rustc-env=CONTENT_SECURITY_POLICY={}", site.policy);
        site_build::embed(&site.files, effort, &out)
    });
    if let Err(error) = built {
        eprintln!("{error:#}");
        process::exit(1);
    }
}
