#include "model/match/regex.h"

#include "model/base/text.h"

#include <algorithm>
#include <mutex>
#include <numeric>
#include <re2/filtered_re2.h>
#include <re2/re2.h>

#ifdef ABSL_LTS_RELEASE_VERSION
#include <absl/synchronization/mutex.h>
#include <ranges>
#endif

namespace ccm {

namespace {

#ifdef ABSL_LTS_RELEASE_VERSION
// Debian's Abseil checks every lock for deadlocks, in one graph for all threads, and RE2 locks for every search.
[[maybe_unused]] const bool skipsDeadlockChecks =
    (absl::SetMutexDeadlockDetectionMode(absl::OnDeadlockCycle::kIgnore), true);
#endif

re2::StringPiece piece(std::string_view text) { return {text.data(), text.size()}; }

} // namespace

struct Regex::State {
    std::string pattern;
    std::once_flag once;
    std::unique_ptr<RE2> compiled;
};

Regex::Regex(std::string pattern) : m_state(std::make_shared<State>()) { m_state->pattern = std::move(pattern); }

const RE2 &Regex::compiled() const
{
    std::call_once(m_state->once, [this] { m_state->compiled = std::make_unique<RE2>(m_state->pattern, RE2::Quiet); });
    return *m_state->compiled;
}

std::optional<Error> Regex::fault() const
{
    return compiled().ok() ? std::nullopt : std::optional(Error{compiled().error()});
}

Result<Regex> Regex::compile(const std::string &pattern)
{
    Regex regex(pattern);
    if (const auto fault = regex.fault())
        return *fault;
    return regex;
}

Result<Regex> Regex::forText(std::string_view text) { return compile("(?i)" + RE2::QuoteMeta(piece(text))); }

bool Regex::foundIn(std::string_view text) const { return RE2::PartialMatch(piece(text), compiled()); }

int Regex::groupCount() const { return compiled().NumberOfCapturingGroups(); }

std::string_view Regex::capture(std::string_view text) const
{
    const int count = groupCount() + 1;
    std::vector<re2::StringPiece> groups(static_cast<std::size_t>(count));
    if (!compiled().Match(piece(text), 0, text.size(), RE2::UNANCHORED, groups.data(), count))
        return {};
    const auto found = std::find_if(groups.begin() + 1, groups.end(), [](const auto &group) { return !group.empty(); });
    return found == groups.end() ? std::string_view() : std::string_view(found->data(), found->size());
}

void Regex::forEachMatch(std::string_view text, const std::function<void(Groups)> &visit) const
{
    const int count = groupCount() + 1;
    std::vector<re2::StringPiece> pieces(static_cast<std::size_t>(count));
    std::vector<std::string_view> groups(pieces.size());
    for (std::size_t from = 0; from < text.size()
         && compiled().Match(piece(text), from, text.size(), RE2::UNANCHORED, pieces.data(), count);) {
        std::ranges::transform(pieces, groups.begin(),
                               [](const auto &group) { return std::string_view(group.data(), group.size()); });
        from = offsetIn(text, groups.front()) + std::max<std::size_t>(1, groups.front().size());
        if (!groups.front().empty())
            visit(groups);
    }
}

std::vector<std::vector<std::string>> Regex::requiredLiterals() const
{
    constexpr int shortestLiteral = 3;
    re2::FilteredRE2 filter(shortestLiteral);
    int id = 0;
    filter.Add(compiled().pattern(), compiled().options(), &id);
    std::vector<std::string> atoms;
    filter.Compile(&atoms);
    const auto canMatchWith = [&](const std::vector<int> &present) {
        std::vector<int> possible;
        filter.AllPotentials(present, &possible);
        return !possible.empty();
    };
    if (canMatchWith({}))
        return {};
    // Drops the short atoms for as long as a match still needs one of the rest: they are the common ones.
    std::vector<int> order(atoms.size());
    std::iota(order.begin(), order.end(), 0);
    const auto atom = [&](int index) -> const std::string & { return atoms[static_cast<std::size_t>(index)]; };
    std::ranges::stable_sort(order, {}, [&](int index) { return atom(index).size(); });
    std::vector<int> dropped;
    std::vector<std::string> required;
    for (const int index : order) {
        dropped.push_back(index);
        if (canMatchWith(dropped)) {
            dropped.pop_back();
            required.push_back(atom(index));
        }
    }
    std::vector<std::vector<std::string>> lists{required};
    for (const int index : order | std::views::reverse | std::views::take(3)) {
        auto others = order;
        std::erase(others, index);
        if (const std::vector alone{atom(index)}; alone != required && !canMatchWith(others))
            lists.push_back(alone);
    }
    return lists;
}

Regex Regex::unshared() const { return Regex(m_state->pattern); }

} // namespace ccm
