fn main() -> std::process::ExitCode {
    playgraph::main()
}
