// The only file that includes CLI11, which is slow to compile.
#include "app/cli/commands/commands.h"
#include "core/formats/files.h"
#include "core/text/wording.h"

#include <CLI/CLI.hpp>

#include <iostream>

namespace navkiln::cli {
namespace {

constexpr const char* overview = R"(Examples:
  navkiln check levels/
  navkiln bake levels/
  navkiln compare levels/mill-valley.yaml --from start --to exit
  navkiln path --help

Exit status: 0 fine, 1 the answer is no, 2 it could not run.)";

void declare(CLI::App& parser, const Parameter& parameter) {
    using Count = Parameter::Count;
    const bool positional = !parameter.names.starts_with('-');
    if (!positional && parameter.value.empty()) {
        parser.add_flag(parameter.names, parameter.help)->disable_flag_override();
        return;
    }
    CLI::Option* option = parser.add_option(parameter.names, parameter.help)->type_name(parameter.value);
    option->required(parameter.count == Count::Required || parameter.count == Count::AtLeastOne);
    if (parameter.count == Count::Any || parameter.count == Count::AtLeastOne) {
        // A repeated option takes one value each time, so that it cannot swallow a file's name.
        option->take_all()->expected(1, positional ? -1 : 1)->allow_extra_args(positional);
    }
}

std::string formatNames(const Command& command) {
    return CLI::detail::join(command.formats, ", ");
}

void declare(CLI::App& program, const Command& command) {
    CLI::App& parser = *program.add_subcommand(command.name, command.summary)->group("Commands");
    for (const Parameter& parameter : command.parameters) {
        declare(parser, parameter);
    }
    declare(parser, Parameter{"--format", "FORMAT", formatNames(command) + " (default: text)"});
    std::string examples = "Examples:";
    for (const std::string& example : command.examples) {
        examples += "\n  navkiln " + command.name + " " + example;
    }
    parser.footer(examples);
}

Arguments argumentsOf(const CLI::App& parser) {
    std::map<std::string, std::vector<std::string>> values;
    for (const CLI::Option* option : parser.get_options()) {
        values[option->get_name()] = option->results();
    }
    return Arguments(std::move(values));
}

Exit refuse(const std::string& command, const std::string& cause) {
    const std::string invocation = command.empty() ? "navkiln" : "navkiln " + command;
    std::cerr << invocation << ": " << cause << "\nSee " << inQuotes(invocation + " --help") << ".\n";
    return Exit::CouldNotRun;
}

Exit execute(const Command& command, const CLI::App& parser) {
    // Errors from the core, such as an unknown marker, do not know which file they are about.
    const CLI::Option* level = parser.get_option_no_throw("LEVEL");
    const std::string subject = level ? level->results().front() : "navkiln " + command.name;
    try {
        const Arguments arguments = argumentsOf(parser);
        if (std::ranges::count(command.formats, arguments.format()) == 0) {
            throw UsageError("--format must be one of " + formatNames(command) + ", not " +
                             inQuotes(arguments.text("--format")));
        }
        const Exit status = command.run(arguments);
        if (std::cout.flush()) {
            return status;
        }
        std::cerr << "navkiln: the output could not be written\n";
    } catch (const UsageError& error) {
        return refuse(command.name, error.what());
    } catch (const FileError& error) {
        std::cerr << error.what() << '\n';
    } catch (const std::bad_alloc&) {
        std::cerr << subject << ": there is not enough memory\n";
    } catch (const std::exception& error) {
        std::cerr << subject << ": " << error.what() << '\n';
    }
    return Exit::CouldNotRun;
}

} // namespace

Exit runCommandLine(std::vector<std::string> words) {
    CLI::App program("Navkiln checks levels, bakes their navigation and answers questions about them.", "navkiln");
    program.set_help_flag("-h,--help", "Show this help");
    program.set_version_flag("--version", "navkiln " NAVKILN_VERSION, "Show the version");
    program.require_subcommand(0, 1)->footer(overview);
    program.get_formatter()->label("SUBCOMMAND", "COMMAND");
    const std::vector<Command> commands = allCommands();
    for (const Command& command : commands) {
        declare(program, command);
    }

    const std::string name = words.empty() ? "" : words.front();
    const auto chosen = std::ranges::find(commands, name, &Command::name);
    if (chosen == commands.end() && !name.empty() && !name.starts_with('-')) {
        return refuse("", "there is no command named " + inQuotes(name));
    }
    try {
        std::ranges::reverse(words); // CLI11 takes words from the back.
        program.parse(words);
    } catch (const CLI::Success& request) {
        program.exit(request);
        return Exit::Fine;
    } catch (const CLI::ParseError& error) {
        return refuse(chosen == commands.end() ? "" : name, error.what());
    }
    if (chosen == commands.end()) {
        std::cerr << program.help();
        return Exit::CouldNotRun;
    }
    return execute(*chosen, *program.get_subcommand(name));
}

} // namespace navkiln::cli
