#pragma once

#include <coroutine>
#include <exception>
#include <memory>
#include <optional>
#include <utility>

// In a unity build, g++ takes a coroutine that holds a file-local type for a mistake in a header.
#if defined(__GNUC__) && !defined(__clang__)
#pragma GCC diagnostic ignored "-Wsubobject-linkage"
#endif

namespace seabattle::os {

/// Long work, written as a coroutine: between short steps it says `co_yield share`, from 0 to 1,
/// and it ends with `co_return result`. Nothing runs before the first step(), by when the caller
/// may have returned, so the coroutine takes its arguments by value.
template <typename Result>
class [[nodiscard]] Steps {
public:
    struct promise_type {  // NOLINT(readability-identifier-naming): the language names it.
        std::optional<Result> result;
        std::exception_ptr error;
        float done = 0;

        /// Without it, the fields would be filled from the coroutine's arguments.
        promise_type() = default;

        Steps get_return_object() { return Steps{Handle::from_promise(*this)}; }
        std::suspend_always initial_suspend() { return {}; }
        std::suspend_always final_suspend() noexcept { return {}; }
        std::suspend_always yield_value(float share) {
            done = share;
            return {};
        }
        void return_value(Result value) { result.emplace(std::move(value)); }
        void unhandled_exception() { error = std::current_exception(); }
    };

    /// Does one step. The last gives the result, or throws what the work threw; none may follow it.
    std::optional<Result> step() {
        handle().resume();
        promise_type& promise = handle().promise();
        if (promise.error) {
            std::rethrow_exception(promise.error);
        }
        return std::move(promise.result);
    }

    /// Does all the steps that are left.
    Result finish() {
        for (;;) {
            if (std::optional<Result> result = step()) {
                return std::move(*result);
            }
        }
    }

    [[nodiscard]] float done() const { return handle().promise().done; }

private:
    using Handle = std::coroutine_handle<promise_type>;
    struct Destroy {
        void operator()(void* frame) const { Handle::from_address(frame).destroy(); }
    };

    explicit Steps(Handle coroutine) : frame_(coroutine.address()) {}
    [[nodiscard]] Handle handle() const { return Handle::from_address(frame_.get()); }

    std::unique_ptr<void, Destroy> frame_;
};

/// A plain function, which must own all that it reads, as work of one step.
template <typename Work>
auto one_step(Work work) -> Steps<decltype(work())> {
    co_return work();
}

}  // namespace seabattle::os
