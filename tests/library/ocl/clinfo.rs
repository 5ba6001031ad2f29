//! What `clinfo` says of the platforms and their devices.

use std::collections::HashMap;
use std::process::Command;

/// Values by the name of their query.
#[derive(Default)]
pub struct Listing(HashMap<String, String>);

pub struct Platform {
    pub values: Listing,
    pub devices: Vec<Listing>,
}

fn value_of(word: &str) -> u64 {
    match word {
        "" | "CL_FALSE" | "CL_NONE" => 0,
        "CL_TRUE"
        | "CL_DEVICE_TYPE_DEFAULT"
        | "CL_FP_DENORM"
        | "CL_EXEC_KERNEL"
        | "CL_READ_ONLY_CACHE"
        | "CL_LOCAL" => 1,
        "CL_DEVICE_TYPE_CPU" | "CL_FP_INF_NAN" | "CL_EXEC_NATIVE_KERNEL" | "CL_READ_WRITE_CACHE" | "CL_GLOBAL" => 2,
        "CL_DEVICE_TYPE_GPU" | "CL_FP_ROUND_TO_NEAREST" => 4,
        "CL_DEVICE_TYPE_ACCELERATOR" | "CL_FP_ROUND_TO_ZERO" => 8,
        "CL_DEVICE_TYPE_CUSTOM" | "CL_FP_ROUND_TO_INF" => 16,
        "CL_FP_FMA" => 32,
        "CL_FP_SOFT_FLOAT" => 64,
        "CL_FP_CORRECTLY_ROUNDED_DIVIDE_SQRT" => 128,
        _ => word.strip_prefix("0x").map_or_else(|| word.parse(), |hex| u64::from_str_radix(hex, 16)).expect(word),
    }
}

impl Listing {
    /// Empty where the driver refused the query.
    pub fn text(&self, query: &str) -> &str {
        let text = self.0.get(query).unwrap_or_else(|| panic!("clinfo printed no {query}"));
        if text.starts_with('<') && text.contains("error") { "" } else { text }
    }

    pub fn number(&self, query: &str) -> u64 {
        self.text(query).split('|').map(|word| value_of(word.trim())).sum()
    }

    pub fn numbers(&self, query: &str) -> Vec<usize> {
        self.text(query).split_whitespace().map(|word| word.parse().unwrap()).collect()
    }

    pub fn has_extension(&self, name: &str) -> bool {
        format!(" {} ", self.text("CL_DEVICE_EXTENSIONS")).contains(&format!(" {name} "))
    }

    /// The two numbers of a text such as "OpenCL 1.2 vendor".
    pub fn version(&self, query: &str) -> (i32, i32) {
        let numbers: Vec<&str> = self.text(query).split([' ', '.']).collect();
        (numbers[1].parse().unwrap(), numbers[2].parse().unwrap())
    }
}

/// All platforms come first, and then each one's name again with its devices, as `[suffix/index] query value`.
pub fn platforms() -> Vec<Platform> {
    let output =
        Command::new("clinfo").args(["--raw", "--always-all-props"]).output().expect("clinfo must be installed");
    let (mut platforms, mut seen_again) = (Vec::<Platform>::new(), 0);
    for line in String::from_utf8_lossy(&output.stdout).lines() {
        let (tag, rest) = line.strip_prefix('[').and_then(|line| line.split_once(']')).unwrap_or(("", line));
        let (query, value) = rest.trim().split_once(' ').unwrap_or((rest.trim(), ""));
        match (tag.split_once('/').map(|(_, index)| index), query) {
            (None, "CL_PLATFORM_NAME") => platforms.push(Platform { values: Listing::default(), devices: Vec::new() }),
            (Some("*"), "CL_PLATFORM_NAME") => seen_again += 1,
            (Some(_), "CL_DEVICE_NAME") => platforms[seen_again - 1].devices.push(Listing::default()),
            _ => {}
        }
        let listing = match tag {
            "" => platforms.last_mut().map(|platform| &mut platform.values),
            _ if tag.ends_with('*') => None,
            _ => platforms[seen_again - 1].devices.last_mut(),
        };
        listing.map(|listing| listing.0.insert(query.into(), value.trim().into()));
    }
    assert!(platforms.iter().any(|platform| !platform.devices.is_empty()), "clinfo lists no device");
    platforms
}
