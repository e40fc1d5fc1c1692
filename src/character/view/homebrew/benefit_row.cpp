#include "character/view/homebrew/benefit_row.h"

#include "character/view/widgets/widget_tools.h"

namespace gamenight::character {

BenefitRow::BenefitRow(const Benefit &benefit, const Rules &rules, QWidget *parent)
    : QWidget(parent)
    , m_rules(rules)
{
    m_ui.setupUi(this);
    setFocusProxy(m_ui.kind);
    for (int index = 0; index < Benefit::kindCount; ++index) {
        m_ui.kind->addItem(Benefit::kindName(static_cast<Benefit::Kind>(index)));
    }
    setBenefit(benefit);
    connect(m_ui.kind, &QComboBox::currentIndexChanged, this, [this](int index) {
        setBenefit({.kind = static_cast<Benefit::Kind>(index), .value = 1, .level = m_ui.level->value()});
    });
    connect(m_ui.target, &QComboBox::activated, this, &BenefitRow::showUnit);
    connect(m_ui.remove, &QToolButton::clicked, this, &BenefitRow::removeRequested);
}

Benefit BenefitRow::benefit() const
{
    const auto kind = static_cast<Benefit::Kind>(m_ui.kind->currentIndex());
    return {.kind = kind,
            .target =
                kind == Benefit::Kind::Feature ? m_ui.title->text().trimmed() : m_ui.target->currentData().toString(),
            .value = m_ui.value->wholeAmount(),
            .level = m_ui.level->value(),
            .text = m_ui.text->text()};
}

void BenefitRow::setBenefit(const Benefit &benefit)
{
    const bool isFeature = benefit.kind == Benefit::Kind::Feature;
    QList<ComboItem> targets;
    for (const Benefit::Target &target : Benefit::targets(benefit.kind, m_rules)) {
        targets.append({target.id, target.name});
    }
    showItems(m_ui.target, targets, benefit.target);
    keepUnlisted(m_ui.target, benefit.target);
    m_ui.kind->setCurrentIndex(static_cast<int>(benefit.kind));
    m_ui.title->setText(isFeature ? benefit.target : QString());
    m_ui.text->setText(benefit.text);
    showUnit();
    m_ui.value->setAmount(benefit.value);
    m_ui.level->setValue(benefit.level);
    m_ui.target->setHidden(isFeature);
    m_ui.title->setVisible(isFeature);
    m_ui.text->setVisible(isFeature);
    m_ui.value->setVisible(Benefit::hasValue(benefit.kind));
}

void BenefitRow::showUnit()
{
    constexpr int largest = 999;
    m_ui.value->setScale(MeasureScale::ofTarget(m_ui.target->currentData().toString(), QLocale()), -largest, largest);
}

} // namespace gamenight::character
