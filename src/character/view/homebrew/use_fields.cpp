#include "character/view/homebrew/use_fields.h"

#include "character/report/rule_wording.h"
#include "character/report/wording.h"
#include "character/view/homebrew/json_form.h"
#include "character/view/widgets/flow_layout.h"
#include "character/view/widgets/widget_tools.h"
#include "common/model/strings.h"
#include "common/view/theme.h"

#include <QComboBox>
#include <QLineEdit>

namespace gamenight::character {

UseFields::UseFields(const Rules &rules, QWidget *parent)
    : QWidget(parent)
    , m_rules(rules)
    , m_time(new QComboBox)
    , m_uses(new QComboBox)
    , m_rest(new QComboBox)
    , m_dice(new QLineEdit)
    , m_deals(new QComboBox)
{
    QList<ComboItem> times{{{}, tr("Always on")}};
    for (int index = 0; const QString &id : {u"action"_s, u"bonus"_s, u"reaction"_s, u"hit"_s, u"free"_s}) {
        times.append({id, Wording::timeName(static_cast<ActionTime>(++index))});
    }
    QList<ComboItem> counts{{{}, tr("No limit")}};
    for (const int count : {1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 12, 15, 20, 50}) {
        counts.append({QString::number(count), tr("%n use(s)", nullptr, count)});
    }
    //: %1 is the number that gives the count of uses.
    const QString byNumber = tr("Uses: %1");
    counts.append({u"prof"_s, byNumber.arg(tr("proficiency"))});
    for (const Ability ability : allAbilities) {
        counts.append({u"max(1, %1)"_s.arg(abilityId(ability).left(3)), byNumber.arg(abilityName(ability))});
    }
    showItems(m_time, times, {});
    showItems(m_uses, counts, {});
    showItems(m_rest,
              {{u"long"_s, tr("per long rest")}, {u"short"_s, tr("per short rest")}, {u"never"_s, tr("in all")}}, {});
    showItems(
        m_deals,
        QList<ComboItem>{{{}, tr("Plain roll")}, {u"healing"_s, tr("Healing")}, {u"temporary"_s, tr("Temporary HP")}} +
            entryItems(rules.inGroup(EntryKind::Term, u"damage"_s)),
        {});
    m_dice->setFixedWidth(fontMetrics().height() * 6);
    auto *flow = new FlowLayout(this, FlowLayout::Mode::Packed, space::tiny, space::tiny);
    const auto add = [flow](QWidget *field, const QString &name, const QString &spoken) {
        field->setObjectName(name);
        field->setAccessibleName(spoken);
        field->setToolTip(spoken);
        flow->addWidget(field);
    };
    add(m_time, u"useTime"_s, tr("What it takes of a turn"));
    add(m_uses, u"useCount"_s, tr("How often it can be used"));
    add(m_rest, u"useRest"_s, tr("When its uses come back"));
    add(m_dice, u"useDice"_s, tr("Its dice"));
    add(m_deals, u"useDeals"_s, tr("What its dice do"));
    m_rest->setEnabled(false);
    connect(m_uses, &QComboBox::currentIndexChanged, m_rest, [this](int index) { m_rest->setEnabled(index > 0); });
}

void UseFields::bindTo(JsonForm &form, const QString &usesKey)
{
    form.bind(u"time"_s, m_time);
    form.bind(usesKey, m_uses);
    form.bind(u"per"_s, m_rest);
    form.bind(u"dice"_s, m_dice);
    form.bind(u"deals"_s, m_deals);
    form.writeWith(usesKey, u"per"_s);

    const RuleWording wording(m_rules);
    nameUnlisted(m_uses, tr("Uses: %1").arg(wording.formula(form.at(usesKey))));
    nameUnlisted(m_rest, wording.formula(form.at(u"per"_s)));
    m_dice->setPlaceholderText(form.at(u"dice"_s).isObject() ? tr("By level") : tr("Dice: 2d6"));
}

} // namespace gamenight::character
