#include "cli/verify_command.hpp"

#include <ostream>

#include "review/verify.hpp"
#include "rules/text.hpp"
#include "store/formats.hpp"

namespace seabattle::cli {
namespace {

constexpr Status kNotReplayed{3};

Status print_verification(const review::Verification& report, std::ostream& out) {
    using Result = review::Verification::Result;
    for (const std::string& finding : report.findings) {
        out << finding << '\n';
    }
    switch (report.result) {
        case Result::holds: out << "OK: everything holds\n"; return Status::ok;
        case Result::not_replayed:
            out << "PARTLY CHECKED: the rest holds, but another engine's play could not be "
                   "replayed\n";
            return kNotReplayed;
        case Result::fails: break;
    }
    out << "FAILED: " << printable(report.fault) << '\n';
    return Status::failed;
}

class VerifyCommand final : public Command {
public:
    Usage usage() override {
        return {"verify",
                "Check that a recorded game was played fairly",
                {argument("FILE", "A record from the games folder", file_),
                 toggle("--opening", "Only print the text that was committed to, for sha256sum",
                        opening_)}};
    }

    Status run(const Console& console) override {
        try {
            const play::Record record = store::read_record(file_, store::Scrutiny::form);
            return opening_ ? print_opening(record, console.out)
                            : print_verification(review::verify(record), console.out);
        } catch (const store::IllegalFleet& error) {
            if (opening_) {
                throw;
            }
            return print_verification({review::Verification::Result::fails, {}, error.what()},
                                      console.out);
        } catch (const BadInput& error) {
            // Not Status::failed: a file that cannot be read says nothing about fair play.
            console.err << "seabattle-cli: " << printable(error.what()) << '\n';
            return Status::wrong_usage;
        }
    }

private:
    Status print_opening(const play::Record& record, std::ostream& out) const {
        if (!record.commitment) {
            throw BadInput(file_ + ": this game has no commitment");
        }
        out << play::committed_text(record);
        return Status::ok;
    }

    std::string file_;
    bool opening_ = false;
};

}  // namespace

std::unique_ptr<Command> verify_command() {
    return std::make_unique<VerifyCommand>();
}

}  // namespace seabattle::cli
