#include "character/store/import/foreign_text.h"
#include "character/store/import/foundry.h"
#include "common/model/strings.h"

#include <algorithm>

// What an actor holds in its own fields, and not in an item.
namespace gamenight::character::foundry {

void readOwnBonuses(ForeignCharacter &foreign, const JsonNode &actor, const Rules &rules)
{
    const JsonNode system = systemOf(actor);
    const QJsonObject bare{{"items"_L1, true}, {"effects"_L1, actor["effects"].value()}};
    const ForeignEntry own = readEntry(JsonNode(bare, actor.place()), rules);
    std::ranges::copy(own.effects, std::back_inserter(foreign.extras.effects));
    foreign.extras.uncomputed << own.uncomputed;
    QStringList keys =
        u"attributes.ac.bonus attributes.init.bonus attributes.hp.bonuses.overall attributes.hp.bonuses.level "
        "bonuses.abilities.save bonuses.abilities.check bonuses.abilities.skill bonuses.spell.dc "
        "bonuses.mwak.attack bonuses.mwak.damage bonuses.rwak.attack bonuses.rwak.damage "
        "bonuses.rsak.attack skills.prc.bonuses.passive"_s.split(u' ');
    for (const QString &code : system["abilities"].keys()) {
        keys << u"abilities.%1.bonuses.save"_s.arg(code) << u"abilities.%1.bonuses.check"_s.arg(code);
    }
    for (const QString &code : system["skills"].keys()) {
        keys << u"skills.%1.bonuses.check"_s.arg(code);
    }
    for (const QString &key : std::as_const(keys)) {
        JsonNode field = system;
        for (const QString &step : key.split(u'.')) {
            field = field[step];
        }
        if (const QString value = proseOf(field); !value.isEmpty() && value != "0"_L1) {
            addChange(foreign.extras, key, value, true, rules);
        }
    }
    const JsonNode attributes = system["attributes"];
    if (numberIn(attributes["hp"]["max"]) > 0) {
        foreign.overrides.insert(u"hp"_s, numberIn(attributes["hp"]["max"]));
    }
    if (const QString way = attributes["ac"]["calc"].text(); way == "flat"_L1 || way == "natural"_L1) {
        foreign.overrides.insert(u"ac"_s, numberIn(attributes["ac"]["flat"]));
    } else if (way == "custom"_L1) {
        foreign.extras.uncomputed << "attributes.ac.formula "_L1 + nameIn(attributes["ac"]["formula"]);
    }
}

void readTraining(ForeignCharacter &foreign, const JsonNode &actor, const Rules &rules)
{
    const JsonNode system = systemOf(actor);
    for (const auto &[field, kind] : {std::pair("skills", u"skills:"_s), {"tools", u"tool:"_s}}) {
        for (const QString &code : system[field].keys()) {
            const int level = numberIn(system[field][code]["value"]);
            foreign.proficiencies << (level >= 1 ? traitId(kind + code, rules) : QString());
            foreign.expertise << (level >= 2 ? traitId(kind + code, rules) : QString());
        }
    }
    const JsonNode traits = system["traits"];
    for (const auto &[field, kind] : {std::pair("languages", u"languages:"_s),
                                      {"weaponProf", u"weapon:"_s},
                                      {"armorProf", u"armor:"_s},
                                      {"toolProf", u"tool:"_s}}) {
        for (const QString &code :
             traits[field]["value"].texts() + nameIn(traits[field]["custom"]).split(u';', Qt::SkipEmptyParts)) {
            foreign.proficiencies << traitId(kind + code.trimmed(), rules);
        }
    }
    for (const QString &code : traits["weaponProf"]["mastery"]["value"].texts()) {
        foreign.extras.hints << "mastery."_L1 + traitId("weapon:"_L1 + code, rules).section(u'.', 1);
    }
    for (const char *field : {"dr", "di", "ci"}) {
        for (const QString &code : traits[field]["value"].texts()) {
            addChange(foreign.extras, u"traits.%1.value"_s.arg(QLatin1StringView(field)), code, true, rules);
        }
        foreign.addNote(ForeignCharacter::tr("Defences"), proseOf(traits[field]["custom"]));
    }
    foreign.addNote(ForeignCharacter::tr("Vulnerabilities"), traits["dv"]["value"].texts().join(", "_L1));
}

} // namespace gamenight::character::foundry
