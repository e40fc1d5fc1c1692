#include "character/model/schema/pack_reader.h"
#include "character/store/import/foreign_text.h"
#include "character/store/import/foundry.h"
#include "common/model/strings.h"

namespace gamenight::character::foundry {

namespace {

void readFoundryStory(ForeignCharacter &foreign, const JsonNode &details)
{
    const QString alignment = idFromName(details["alignment"].text()).remove("true-"_L1);
    if (alignmentIds().contains(alignment)) {
        foreign.details.alignment = alignment;
    } else {
        foreign.addNote(ForeignCharacter::tr("Alignment"), proseOf(details["alignment"]));
    }
    foreign.noteLooks(details);
    for (const auto &[key, heading] : {std::pair("appearance", ForeignCharacter::tr("Appearance")),
                                       {"trait", ForeignCharacter::tr("Personality")},
                                       {"ideal", ForeignCharacter::tr("Ideals")},
                                       {"bond", ForeignCharacter::tr("Bonds")},
                                       {"flaw", ForeignCharacter::tr("Flaws")}}) {
        foreign.addNote(heading, proseOf(details[key]));
    }
    foreign.addNote(ForeignCharacter::tr("Backstory"), proseOf(details["biography"]["value"]));
}

void readFoundryPlay(ForeignCharacter &foreign, const JsonNode &actor)
{
    const JsonNode system = systemOf(actor);
    const JsonNode attributes = system["attributes"];
    PlayState &play = foreign.play;
    play.experience = numberIn(system["details"]["xp"]["value"]);
    play.temporary = numberIn(attributes["hp"]["temp"]);
    play.exhaustion = numberIn(attributes["exhaustion"]);
    play.inspiration = attributes["inspiration"].value().toBool();
    play.deathSuccesses = numberIn(attributes["death"]["success"]);
    play.deathFailures = numberIn(attributes["death"]["failure"]);
    if (attributes["hp"]["value"].exists()) {
        foreign.hitPointsLeft = numberIn(attributes["hp"]["value"]);
    }

    for (const JsonNode &effect : actor["effects"].list()) {
        if (!effect["disabled"].flag()) {
            play.influences << effect["statuses"].texts() + effect["flags"]["core"]["statusId"].texts();
        }
    }
    play.influences.removeAll("exhaustion"_L1);

    const auto addLeft = [&foreign](const ResourceKey &key, const JsonNode &pool) {
        if (pool["value"].exists()) {
            foreign.pools.append({key, numberIn(pool["value"]), true});
        }
    };
    for (int level = 1; level <= Spell::maxLevel; ++level) {
        addLeft(ResourceKey::spellSlot(level), system["spells"][u"spell%1"_s.arg(level)]);
    }
    addLeft(ResourceKey::pactSlot(), system["spells"]["pact"]);
    // The three counters that a player names as they like.
    for (const JsonNode &counter : membersOf(system["resources"])) {
        if (const int most = numberIn(counter["max"]); most > 0) {
            foreign.addNote(nameIn(counter["label"]), u"%1/%2"_s.arg(numberIn(counter["value"])).arg(most));
        }
    }
}

} // namespace

int usesSpent(const JsonNode &item)
{
    const JsonNode uses = systemOf(item)["uses"];
    return uses.has("spent") || !uses["value"].exists() ? numberIn(uses["spent"])
                                                        : numberIn(uses["max"]) - numberIn(uses["value"]);
}

void readPerson(ForeignCharacter &foreign, const JsonNode &actor)
{
    foreign.details.name = nameIn(actor["name"]);
    // Foundry's own icons stand for no portrait.
    if (const QString picture = actor["img"].text(); !picture.isEmpty() && !picture.startsWith("icons/svg/"_L1)) {
        foreign.leaveOutPortrait();
    }
    readFoundryStory(foreign, systemOf(actor)["details"]);
    readFoundryPlay(foreign, actor);
}

} // namespace gamenight::character::foundry
