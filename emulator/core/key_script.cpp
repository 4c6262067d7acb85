#include "emulator/core/key_script.h"

#include "emulator/core/message.h"

#include <algorithm>
#include <charconv>
#include <tuple>

namespace aula8 {
namespace {

std::string_view withoutOuterSpaces(std::string_view text) {
    constexpr std::string_view spaces = " \t\r\n";
    text.remove_prefix(std::min(text.find_first_not_of(spaces), text.size()));
    return text.substr(0, text.find_last_not_of(spaces) + 1);
}

[[noreturn]] void refuseKeyItem(std::string_view item) {
    throw EmulatorError({AULA8_TRANSLATABLE("Emulator", "The key list cannot be read at \"%1\". Write a frame or a "
                                                        "range of frames, a colon and a key, as in 150-900:q."),
                         {std::string(item)}});
}

int parseFrameNumber(std::string_view text, std::string_view item) {
    text = withoutOuterSpaces(text);
    int frame = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), frame);
    if (error != std::errc() || end != text.data() + text.size() || frame < 0)
        refuseKeyItem(item);
    return frame;
}

KeyId parseKeyName(std::string_view text, const MachineDescription& machine) {
    std::string name(withoutOuterSpaces(text));
    std::ranges::transform(name, name.begin(), [](char c) { return c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c; });
    if (const auto key = machine.findKey(name))
        return *key;
    std::string known;
    for (const Key& key : machine.keys)
        known += (known.empty() ? "" : ", ") + key.name;
    throw EmulatorError({AULA8_TRANSLATABLE("Emulator", "The %1 has no key called \"%2\". Its keys are: %3."),
                         {machine.title, name, known}});
}

} // namespace

KeyScript KeyScript::parse(std::string_view text, const MachineDescription& machine) {
    KeyScript script;
    while (!text.empty()) {
        const std::size_t comma = std::min(text.find(','), text.size());
        const std::string_view item = withoutOuterSpaces(text.substr(0, comma));
        text.remove_prefix(std::min(comma + 1, text.size()));
        if (item.empty())
            continue;

        const std::size_t colon = item.find(':');
        if (colon == std::string_view::npos)
            refuseKeyItem(item);
        const std::string_view frames = item.substr(0, colon);
        const std::size_t dash = frames.find('-');
        const int first = parseFrameNumber(frames.substr(0, dash), item);
        const int last = dash == std::string_view::npos ? first : parseFrameNumber(frames.substr(dash + 1), item);
        if (last < first)
            throw EmulatorError({AULA8_TRANSLATABLE("Emulator", "In the key list, \"%1\" ends before it begins."),
                                 {std::string(item)}});
        script.hold(parseKeyName(item.substr(colon + 1), machine), first, last);
    }
    return script;
}

std::string KeyScript::toText(const MachineDescription& machine) const {
    std::vector<std::tuple<int, int, KeyId>> inOrder;
    for (const auto& [key, ranges] : m_holds)
        for (const auto& [first, last] : ranges)
            inOrder.emplace_back(first, last, key);
    std::ranges::sort(inOrder);

    std::string text;
    for (const auto& [first, last, key] : inOrder) {
        text += (text.empty() ? "" : ",") + std::to_string(first);
        if (last != first)
            text += '-' + std::to_string(last);
        text += ':' + machine.keys.at(key).name;
    }
    return text;
}

void KeyScript::hold(KeyId key, int firstFrame, int lastFrame) {
    firstFrame = std::max(firstFrame, 0);
    if (lastFrame < firstFrame)
        return;
    Ranges& ranges = m_holds[key];
    auto range = ranges.upper_bound(firstFrame);
    if (range != ranges.begin() && std::prev(range)->second >= firstFrame - 1)
        --range;
    for (; range != ranges.end() && range->first - 1 <= lastFrame; range = ranges.erase(range)) {
        firstFrame = std::min(firstFrame, range->first);
        lastFrame = std::max(lastFrame, range->second);
    }
    ranges.emplace_hint(range, firstFrame, lastFrame);
}

KeySet KeyScript::at(int frame) const {
    KeySet down;
    for (const auto& [key, ranges] : m_holds) {
        const auto next = ranges.upper_bound(frame);
        down[key] = next != ranges.begin() && std::prev(next)->second >= frame;
    }
    return down;
}

} // namespace aula8
