#include "character/model/engine/calculator.h"

#include "character/model/engine/figure_sources.h"
#include "character/model/engine/offers.h"
#include "common/model/strings.h"

#include <algorithm>

namespace gamenight::character {

namespace {

QList<const Beast *> formsAllowed(const Build &build, const Gained &shaper)
{
    const int highest = Beast::eighthsOf(FigureSources(build, shaper).text(&Figures::challenge));
    QList<const Beast *> forms;
    for (const Beast &beast : openBeasts(build.rules.edition(), build.rules.locale())) {
        if (!beast.special && beast.challengeEighths <= highest &&
            (beast.flySpeed == 0 || build.hasTrait(Trait::FlyingForms)) &&
            (beast.swimSpeed == 0 || build.hasTrait(Trait::SwimmingForms))) {
            forms.append(&beast);
        }
    }
    return forms;
}

bool asksForForms(const Gained &gained)
{
    return std::ranges::any_of(gained.entry->mechanics->effects, [](const Effect &effect) {
        const auto *rule = std::get_if<ChoiceRule>(&effect.what);
        return rule != nullptr && rule->kind == ChoiceKind::Beast && rule->from.isEmpty();
    });
}

} // namespace

QList<ChoiceOption> beastOptions(const Build &build, const Question &question)
{
    const QString group = question.rule.from.value(0);
    QList<const Beast *> beasts;
    if (group.isEmpty()) {
        beasts = formsAllowed(build, build.gained[question.owner]);
    } else if (group == "familiar"_L1 || build.knownSpell(group) != nullptr) {
        for (const Beast &beast : openBeasts(build.rules.edition(), build.rules.locale())) {
            if (beast.special ? build.hasTrait(Trait::SpecialFamiliars) : beast.familiar) {
                beasts.append(&beast);
            }
        }
    }
    QList<ChoiceOption> options;
    for (const Beast *beast : std::as_const(beasts)) {
        options.append({.id = beast->id, .name = beast->name, .summary = beast->headline()});
    }
    return options;
}

void deriveBeasts(const Calculator &calculator, Sheet &sheet)
{
    const Build &build = calculator.build();
    if (const auto shaper = std::ranges::find_if(build.gained, asksForForms); shaper != build.gained.end()) {
        sheet.wildShapes = formsAllowed(build, *shaper);
    }
    if (!build.beasts.isEmpty()) {
        std::ranges::copy_if(openBeasts(build.rules.edition(), build.rules.locale()), std::back_inserter(sheet.beasts),
                             [&build](const Beast &beast) { return build.beasts.contains(beast.id); });
    }
}

} // namespace gamenight::character
