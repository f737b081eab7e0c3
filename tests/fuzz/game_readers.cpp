// The readers whose result is a game: saves, scripts and rules. Each plays what it has read, in a tiny busy village.
#include "game/base/system/resources.h"
#include "game/history/files/compression.h"
#include "game/history/state_reader.h"
#include "game/migrations/file_migrations.h"
#include "game/platform/text_encoding.h"
#include "game/reflect/encoding/codec.h"
#include "game/rules/rule_files.h"
#include "game/script/script_run.h"
#include "game/sim/behaviours/registry.h"
#include "game/sim/tick.h"
#include "game/worldgen/founding.h"
#include "tests/fuzz/memory_file.h"
#include "tests/fuzz/readers.h"
#include "tests/game/sim/tiny_world.h"

#include <stdexcept>

namespace steading::fuzz {
namespace {

using history::History;

constexpr std::size_t keyframeBytes = std::size_t{8} << 20U;
/// Long enough for every building and herd to have had a turn.
constexpr Ticks trial = seconds(6);

World makeVillage()
{
    TinyWorld tiny({.map = {"..TTb.h.s.i.d...........................................f~.",
                            "..TTb...s...............................................~~."}});
    tiny.provide();
    tiny.built("woodcutter", 14, 20);
    tiny.built("gatherer", 6, 8);
    tiny.built("cottage", 44, 20);
    tiny.site("cottage", 36, 12);
    tiny.put(tiny.stockpile, "log", 60);
    for (int x = 20; x < 26; ++x)
        tiny.person(x, 16, x, x % 2 == 0 ? Sex::Male : Sex::Female);
    tiny.order(orders::Clear{{{0, 0}, {12, 2}}});
    for (const std::string_view trade : {"builder", "woodcutter", "gatherer"})
        tiny.town().workers[tiny.rules().professions.find(trade)] = 1;
    tiny.run(seconds(25));
    return std::move(tiny.world);
}

World village()
{
    static const World once = makeVillage();
    return makeWorld(once.rules, once.state);
}

void playAWhile(World world)
{
    for (Ticks done = 0; done < trial; ++done)
        runTick(world);
}

std::string_view asText(reflect::ByteView bytes)
{
    return {reinterpret_cast<const char*>(bytes.data()), bytes.size()};
}

reflect::ByteView asBytes(std::string_view text)
{
    return {reinterpret_cast<const std::uint8_t*>(text.data()), text.size()};
}

const history::Container& villageReplay()
{
    static const history::Container replay = [] {
        History played(village(), keyframeBytes);
        for (const int x : {10, 20}) {
            std::ignore = played.give(Command(orders::Clear{{Cell::at(x, 0), Cell::at(x + 5, 5)}}), {});
            for (Ticks done = 0; done < seconds(1); ++done)
                played.runTick();
            played.addBookmark("here");
            std::ignore = played.seek(played.now() - 30);
        }
        const MemoryFile file(asText(history::packGameFile(played.toFile(history::Extent::AllBranches))));
        return *history::readContainer(file.path());
    }();
    return replay;
}

bool openAndTravel(std::string_view packed)
{
    const MemoryFile file(packed);
    auto read = history::readGameFile(file.path(), history::Damage::LeaveOut);
    if (!read)
        return false;
    History opened(std::move(*read), keyframeBytes);
    for (Ticks done = 0; done < seconds(1); ++done)
        opened.runTick();
    for (const history::BranchOutline& branch : opened.branches()) {
        if (opened.switchBranch(branch.id))
            opened.continueSeek(seconds(3));
        if (opened.beginSeek(opened.branch().startOf(opened.record().first)))
            opened.continueSeek(seconds(3));
    }
    return true;
}

/// The first byte says what the rest is: a section's number, whose plain contents go into a good file under a new
/// checksum; 'S' for a state alone, which is many times quicker to try; 'M' for a section to be migrated from format 1;
/// or anything else for a whole file.
bool readSave(std::string_view bytes)
{
    if (bytes.empty())
        return false;
    const std::string_view rest = bytes.substr(1);
    if (bytes.front() == 'S') {
        static const std::shared_ptr<const Rules> rules = village().rules;
        State state;
        if (!reflect::decode(asBytes(rest), history::stateTarget(state)) || !history::checkUntrusted(*rules, state))
            return false;
        playAWhile(makeWorld(rules, std::move(state)));
        return true;
    }
    if (bytes.front() == 'M')
        return static_cast<bool>(reflect::rewrite(asBytes(rest), migrations::fileSteps().front().edit));
    const auto section = static_cast<unsigned char>(bytes.front());
    if (section >= villageReplay().sections.size())
        return openAndTravel(rest);
    history::Container altered = villageReplay();
    altered.sections[section].packed = history::compress(asBytes(rest));
    return openAndTravel(asText(history::packContainer(altered)));
}

std::vector<std::string> saveSeeds()
{
    constexpr std::size_t firstKeyframe = 6;
    std::vector<std::string> seeds;
    // A keyframe that is stored as differences has no plain contents of its own.
    for (const history::Section& section : villageReplay().sections)
        if (const auto plain = history::decompress(section.packed); plain && seeds.size() <= firstKeyframe)
            seeds.push_back(static_cast<char>(seeds.size()) + std::string(asText(*plain)));
    const auto old = history::readContainer(STEADING_FIXTURES "/format-1/replay.steading", firstKeyframe);
    for (const history::Section& section : old->sections)
        seeds.push_back('M' + std::string(asText(*history::decompress(section.packed))));
    seeds.push_back('S' + std::string(asText(reflect::encode(history::stateValue(village().state)))));
    seeds.push_back('F' + std::string(asText(history::packContainer(villageReplay()))));
    return seeds;
}

class SilentHost : public script::ScriptHost {
    void print(const Message& /*lines*/) override {}
};

bool readScript(std::string_view bytes)
{
    static const World words = village();
    const auto text = decodeText(bytes);
    const auto source = text ? script::splitScript(*text, "input") : text.error();
    auto script = source ? script::parseScript(*source, words) : source.error();
    if (!script)
        return false;
    // The search must neither touch files nor spend its time waiting.
    std::erase_if(script->steps, [](const script::ScriptStep& step) {
        return std::holds_alternative<script::steps::Save>(step.action) ||
               std::holds_alternative<script::steps::Load>(step.action);
    });
    script->steps.resize(std::min<std::size_t>(script->steps.size(), 24));
    for (script::ScriptStep& step : script->steps)
        if (auto* wait = std::get_if<script::steps::Wait>(&step.action))
            wait->ticks = std::min(wait->ticks, trial);

    play::Game game(village(), {.keyframeBytes = keyframeBytes, .threads = 1});
    script::ScriptRun run(std::move(*script));
    SilentHost host;
    for (std::vector<play::Mark> marks; !run.finished();)
        std::ignore = run.step(game, marks, host);
    game.advance(seconds(1));
    game.check();
    if (game.breach())
        throw std::logic_error(game.breach()->english());
    return true;
}

std::vector<std::string> scriptSeeds()
{
    return {
        "build cottage auto\nbuild field 4 36 size 9x9 rot 1\nroad dirt_road 2 26 40 26\nwait 2 s\nundo\nredo\n",
        "clear 0 0 30 12 trees\nspare 0 0 3 3\nprioritise 0 0 9 9 urgent\ndemolish 14 20 15 21\nreprieve 14 20 15 21\n",
        "workers builder 4\nposts 14 20 1\nhalt 14 20 on\nrecipe 14 20 auto\nupgrade 44 20\ntarget log 9 per_head\n",
        "add_citizens 3\ngrant log 50\nfinish 36 12\ndisaster fire 44 20\nweather -5 50 50\nwait 300\nallow fire on\n",
        "offer log 5\nstanding_order wool 9\nmerchant 1 1\nbuy wool 1\nwelcome yes\nname \"Å\"\nname_citizen 1 Ada\n",
        "set citizens[3].hunger 90\nset buildings[1].fire 4\nwait 99\nprint citizens[3].job\n",
        "steward on\nwait 1 month\nmark a\nbookmark b\nseek 36100\ntry expect (population >= 10 and not tick < 3)\n",
        "\xEF\xBB\xBF# a tour\r\ncamera 12 12 zoom 2.5 yaw 45\r\nspeed 10\r\ncheck on\r\nhelp\r\nquit\r\n"};
}

bool readRules(std::string_view bytes)
{
    const auto text = decodeText(bytes);
    if (!text)
        return false;
    std::vector<RuleText> texts = builtInRuleTexts();
    texts.push_back({"mod.toml", *text});
    Result<Rules> rules = parseRules(std::move(texts));
    if (!rules)
        return false;
    static const World known = village();
    rules->ground = known.rules->ground;
    const auto modded = std::make_shared<const Rules>(*std::move(rules));
    if (history::checkUntrusted(*modded, known.state))
        playAWhile(makeWorld(modded, known.state));
    World founded = emptyWorld(modded, {}, known.state.town.centre);
    addFounders(founded, founded.rules->starts.find(usualStart));
    playAWhile(std::move(founded));
    return true;
}

/// Each table of the rules is a small mod that changes nothing.
std::vector<std::string> rulesSeeds()
{
    std::vector<std::string> seeds;
    for (const Resource& file : resourcesUnder("rules/")) {
        for (std::size_t from = 0; from < file.bytes.size();) {
            const std::size_t next = std::min(file.bytes.find("\n[", from + 1), file.bytes.size());
            seeds.push_back((from > 0 ? "schema = 2" : "") + std::string(file.bytes.substr(from, next - from)));
            from = next;
        }
    }
    return seeds;
}

} // namespace

const Reader saveReader{"save", readSave, saveSeeds};
const Reader scriptReader{"script", readScript, scriptSeeds};
const Reader rulesReader{"rules", readRules, rulesSeeds};

} // namespace steading::fuzz
