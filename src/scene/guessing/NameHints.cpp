#include "scene/guessing/NameHints.h"

#include <algorithm>
#include <array>
#include <vector>

namespace sandbox::names {
namespace {

using Word = std::string_view;

bool isUpper(char c)
{
    return c >= 'A' && c <= 'Z';
}

bool isLower(char c)
{
    return c >= 'a' && c <= 'z';
}

/// Every byte of another script counts as one.
bool isLetter(char c)
{
    return isUpper(c) || isLower(c) || static_cast<unsigned char>(c) >= 0x80;
}

bool isSame(Word a, Word b)
{
    const auto lower = [](char c) { return isUpper(c) ? static_cast<char>(c - 'A' + 'a') : c; };
    return std::ranges::equal(a, b, {}, lower, lower);
}

bool startsWord(std::string_view name, std::size_t at)
{
    return at == 0 || !isLetter(name[at - 1]) || (isUpper(name[at]) && isLower(name[at - 1]));
}

Word firstWord(std::string_view name)
{
    const auto begin = static_cast<std::size_t>(std::ranges::find_if(name, isLetter) - name.begin());
    std::size_t end = std::min(begin + 1, name.size());
    while (end < name.size() && isLetter(name[end]) && !startsWord(name, end))
        ++end;
    return name.substr(begin, end - begin);
}

Word lastWord(std::string_view name)
{
    std::size_t end = name.size();
    while (end > 0 && !isLetter(name[end - 1]))
        --end;
    std::size_t begin = end > 0 ? end - 1 : 0;
    while (!startsWord(name, begin))
        --begin;
    return name.substr(begin, end - begin);
}

std::string_view before(Word word, std::string_view name)
{
    return name.substr(0, word.data() - name.data());
}

std::string_view after(Word word, std::string_view name)
{
    return name.substr(word.data() - name.data() + word.size());
}

std::vector<Word> wordsOf(std::string_view name)
{
    constexpr std::size_t mostWords = 32;
    std::vector<Word> words;
    for (Word word; words.size() < mostWords && !(word = firstWord(name)).empty(); name = after(word, name))
        words.push_back(word);
    return words;
}

template <std::size_t count>
bool isOneOf(Word word, const std::array<Word, count>& words)
{
    return std::ranges::any_of(words, [word](Word other) { return isSame(word, other); });
}

constexpr auto shellWords =
    std::to_array<Word>({"floor", "ground", "terrain", "wall", "walls", "ceiling", "roof", "room"});

} // namespace

bool endsInShellWord(std::string_view name)
{
    return isOneOf(lastWord(name), shellWords);
}

bool hintsAtShell(std::string_view name)
{
    return endsInShellWord(name) || isOneOf(firstWord(name), shellWords);
}

std::optional<std::string_view> helped(std::string_view name)
{
    constexpr auto prefixes = std::to_array<Word>({"UCX_", "UBX_", "UCP_", "USP_"});
    constexpr auto suffixes = std::to_array<Word>({"colonly", "convcolonly", "collider", "collision"});
    if (isOneOf(name.substr(0, 4), prefixes))
        return name.substr(4);
    const Word last = lastWord(name);
    const std::string_view level = after(last, name);
    const bool isLowerDetail = isSame(last, "lod") && !level.empty() && level[0] >= '1' && level[0] <= '9';
    return isLowerDetail || isOneOf(last, suffixes) ? std::optional(before(last, name)) : std::nullopt;
}

bool isHelpedBy(std::string_view owner, std::string_view helped)
{
    if (const Word last = lastWord(owner); isSame(last, "lod"))
        owner = before(last, owner);
    return !owner.empty() && helped.starts_with(owner) && firstWord(helped.substr(owner.size())).empty();
}

bool shareAnAffix(std::string_view a, std::string_view b)
{
    constexpr std::size_t shortestAffix = 3; // letters; "SM_" says nothing
    const std::vector<Word> ofA = wordsOf(a);
    const std::vector<Word> ofB = wordsOf(b);
    const auto match = [](Word p, Word q) { return p.size() >= shortestAffix && isSame(p, q); };
    return !ofA.empty() && !ofB.empty() && !std::ranges::equal(ofA, ofB, isSame) &&
           (match(ofA.front(), ofB.front()) || match(ofA.back(), ofB.back()));
}

bool areUnrelated(std::string_view a, std::string_view b)
{
    const std::vector<Word> ofA = wordsOf(a);
    const std::vector<Word> ofB = wordsOf(b);
    return !ofA.empty() && !ofB.empty() && std::ranges::find_first_of(ofA, ofB, isSame) == ofA.end();
}

bool extends(std::string_view name, std::string_view whole)
{
    const std::vector<Word> own = wordsOf(name);
    const std::vector<Word> ofWhole = wordsOf(whole);
    return !ofWhole.empty() && own.size() > ofWhole.size() &&
           std::equal(ofWhole.begin(), ofWhole.end(), own.begin(), isSame);
}

} // namespace sandbox::names
