//! Running a test again in a process of its own.

use std::process::Command;

const CASE: &str = "GPUCV_TEST_CASE";

/// The variable that leaves PoCL as the only OpenCL driver.
pub const ONLY_POCL: (&str, &str) = ("OCL_ICD_VENDORS", "/etc/OpenCL/vendors/pocl.icd");

/// The number that [`again`] gave this process, if it started it.
pub fn case() -> Option<usize> {
    std::env::var(CASE).ok().map(|index| index.parse().unwrap())
}

/// The command that runs only the calling test.
pub fn again(case: usize) -> Command {
    let mut command = Command::new(std::env::current_exe().unwrap());
    command.args(["--exact", std::thread::current().name().unwrap(), "--nocapture", "--include-ignored"]);
    command.env(CASE, case.to_string());
    command
}

/// Runs such a command, which must pass, and gives what it printed.
pub fn passes(command: &mut Command) -> String {
    let output = command.output().unwrap();
    let printed = String::from_utf8_lossy(&[output.stdout, output.stderr].concat()).into_owned();
    assert!(output.status.success() && printed.contains("1 passed"), "{command:?}, {}:\n{printed}", output.status);
    printed
}

/// Runs the calling test again in a new process for each set of variables, and gives `body` that set's index there.
pub fn alone(environments: &[&[(&str, &str)]], body: impl FnOnce(usize)) {
    if let Some(index) = case() {
        return body(index);
    }
    for (index, variables) in environments.iter().enumerate() {
        let mut command = again(index);
        command.envs(variables.iter().copied());
        // Some loaders take only a folder of drivers.
        let drivers = tempfile::tempdir().unwrap();
        if variables.contains(&ONLY_POCL) {
            std::fs::copy(ONLY_POCL.1, drivers.path().join("pocl.icd")).expect("PoCL must be installed");
            command.env(ONLY_POCL.0, drivers.path().join(""));
        }
        passes(&mut command);
    }
}
