// The splitter's way with the most common lines. Whatever is unusual about a line sends it the general way.
#include "model/parse/splitter.h"

#include <bit>
#include <charconv>

namespace ccm {

namespace {

/// Whether JSON would hold the text as it stands.
bool needsNoEscape(std::string_view text)
{
    using Bytes = signed char __attribute__((vector_size(16)));
    const auto isOdd = [](auto c) { return c < ' ' || c == '\\' || c == '"'; };
    if (text.size() < sizeof(Bytes))
        return std::ranges::none_of(text, isOdd);
    Bytes found{};
    for (std::size_t at = 0; at < text.size(); at += sizeof(Bytes)) {
        Bytes bytes;
        std::memcpy(&bytes, &text[std::min(at, text.size() - sizeof bytes)], sizeof bytes);
        found |= isOdd(bytes);
    }
    return std::bit_cast<std::array<std::uint64_t, 2>>(found) == std::array<std::uint64_t, 2>{};
}

/// Seven places and a space on each side, as klog pads it.
bool isPaddedProcessId(std::string_view text)
{
    if (text == "       1 ")
        return true;
    const auto spaces = takeWhile(text, isBlank);
    return !spaces.empty() && !takeWhile(text, isDigit).empty() && text == " ";
}

/// ":123]", as another header on the same line would have.
bool endsLineNumber(std::string_view chunk, std::size_t bracket)
{
    auto start = bracket;
    while (start > 0 && isDigit(chunk[start - 1]))
        --start;
    return start < bracket && start > 0 && chunk[start - 1] == ':';
}

} // namespace

void Splitter::splitAtLandmarks(std::string_view chunk, std::size_t from, std::size_t to)
{
    const auto offsets = m_landmarks.offsets();
    auto next = offsets.begin();
    for (auto offset = from; offset < to; ++m_lineNumber) {
        const auto first = next;
        bool hasControls = false;
        for (; next != offsets.end() && chunk[*next] != '\n'; ++next)
            hasControls |= chunk[*next] != ']';
        const std::span brackets(first, next);
        const std::size_t end = next == offsets.end() ? to : *next++;
        auto physical = chunk.substr(offset, end - offset);
        if (physical.ends_with('\r'))
            physical.remove_suffix(1);
        if (hasControls)
            addAroundNuls(physical, offset);
        else if (!(physical.starts_with(R"({"ts":)") ? addCommonJson(chunk, physical)
                                                     : addCommonKlog(chunk, physical, brackets)))
            addPhysical(physical, offset, false);
        offset = end + 1;
    }
}

/// A time in UTC, and what follows it.
bool Splitter::takeReceived(std::string_view &text, std::string_view ending, Line &line)
{
    line.received = m_receivedSecond.read(text, [](std::string_view second) {
        const auto stamp = takeDateTime(second);
        return stamp ? std::optional(stamp->time) : std::nullopt;
    });
    if (line.received == noTime)
        return false;
    auto rest = text.substr(decltype(m_receivedSecond)::length);
    takeWhile(rest, isDigit);
    if (!consume(rest, "Z") || !consume(rest, ending))
        return false;
    text = rest;
    line.wrapped = true;
    return true;
}

/// CRI's "2026-03-04T10:15:17.675329417Z stderr F ", or only the time, as `kubectl logs --timestamps` writes it.
bool Splitter::removeTimeWrapper(Line &line)
{
    if (!takeReceived(line.content, " ", line))
        return false;
    line.fromStdout = consume(line.content, "stdout F ");
    if (!line.fromStdout)
        consume(line.content, "stderr F ");
    return true;
}

/// {"log":"text\n","stream":"stderr","time":"2026-03-04T10:15:17.675329417Z"}
bool Splitter::removeDockerWrapper(Line &line)
{
    auto rest = line.content;
    if (!consume(rest, R"({"log":")"))
        return false;
    line.content = rest.substr(0, rest.find('\\'));
    rest.remove_prefix(line.content.size());
    return consume(rest, R"(\n","stream":"stderr","time":")") && takeReceived(rest, "\"}", line) && rest.empty()
        && needsNoEscape(line.content);
}

[[gnu::flatten]] bool Splitter::addCommonKlog(std::string_view chunk, std::string_view physical,
                                              std::span<const std::uint32_t> brackets)
{
    constexpr std::size_t timeEnd = 21;
    constexpr std::size_t locationStart = 30;
    Line line;
    line.content = physical;
    if (brackets.empty() || (!isUpper(physical.front()) && !removeTimeWrapper(line) && !removeDockerWrapper(line)))
        return false;
    const auto header = line.content.substr(0, brackets.front() - offsetIn(chunk, line.content));
    if (header.size() == line.content.size() || header.size() <= locationStart || header.size() > longestKlogHeader
        || !isDigit(header.back()))
        return false;
    const auto level = klogLevel(header.front());
    const auto time = m_klogSecond.read(header.substr(1), [](std::string_view second) { return takeKlogTime(second); });
    if (level == Level::Text || time == noTime || !isPaddedProcessId(header.substr(timeEnd, locationStart - timeEnd))
        || std::ranges::any_of(brackets.subspan(1),
                               [&](std::uint32_t bracket) { return endsLineNumber(chunk, bracket); }))
        return false;
    auto *extent = openWholeLine(chunk, physical, line, header.substr(locationStart));
    if (!extent)
        return false;
    extent->level = level;
    extent->stamp.time = line.wrapped ? m_anchor(time, line.received) : time;
    extent->stamp.kind = line.wrapped ? Timestamp::Kind::Utc : Timestamp::Kind::Yearless;
    return true;
}

/// What component-base writes for a printf call: {"ts":1.5,"caller":"a/b.go:1","msg":"text","v":0}
[[gnu::flatten]] bool Splitter::addCommonJson(std::string_view chunk, std::string_view physical)
{
    constexpr std::string_view verbosity = R"(","v":)";
    constexpr auto ending = verbosity.size() + 2;
    auto rest = physical;
    if (!consume(rest, R"({"ts":)") || rest.size() < 16 || rest[0] == '0' || !rest.ends_with('}')
        || !isDigit(rest[rest.size() - 2]) || rest.substr(rest.size() - ending, verbosity.size()) != verbosity)
        return false;
    double number = 0;
    rest.remove_prefix(
        static_cast<std::size_t>(std::from_chars(rest.data(), rest.data() + rest.size(), number).ptr - rest.data()));
    const auto stamp = fromEpoch(number);
    if (!stamp || !isDigit(physical[offsetIn(physical, rest) - 1]) || !consume(rest, R"(,"caller":")"))
        return false;
    const auto location = rest.substr(0, rest.find('"'));
    rest.remove_prefix(location.size());
    if (!consume(rest, R"(","msg":")") || rest.size() < ending || !needsNoEscape(location)
        || !needsNoEscape(rest.substr(0, rest.size() - ending)))
        return false;
    auto *extent = openWholeLine(chunk, physical, {}, location);
    if (!extent)
        return false;
    extent->level = Level::Info;
    extent->stamp = *stamp;
    return true;
}

Extent *Splitter::openWholeLine(std::string_view chunk, std::string_view physical, const Line &line,
                                std::string_view location)
{
    auto &channel = channelOf(line, 0);
    if (channel.partial)
        return nullptr;
    channel.lastLine = m_lineNumber;
    channel.afterBlank = channel.indented = false;
    channel.received = line.received;
    channel.openRecord = m_extents.size();
    const auto file = m_locations.fileOf(chunk, location, [&] {
        Header header;
        header.location = withoutFolders(location);
        return m_files.intern(header.file());
    });
    auto &extent = m_extents.emplace_back();
    extent.offset = static_cast<std::uint32_t>(offsetIn(chunk, physical));
    extent.length = static_cast<std::uint32_t>(physical.size());
    extent.line = m_lineNumber;
    extent.file = file;
    extent.wrapped = line.wrapped;
    return &extent;
}

} // namespace ccm
