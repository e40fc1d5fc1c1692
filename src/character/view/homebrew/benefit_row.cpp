#include "character/view/homebrew/benefit_row.h"

#include "character/view/homebrew/use_fields.h"
#include "character/view/widgets/measure_box.h"
#include "character/view/widgets/widget_tools.h"
#include "common/model/strings.h"
#include "common/view/icons.h"
#include "common/view/plain_text.h"
#include "common/view/theme.h"

#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QToolButton>

#include "character/model/edition.h"
#include "character/report/rule_wording.h"
#include "common/model/error.h"

namespace gamenight::character {

BenefitRow::BenefitRow(const Benefit &benefit, const Rules &rules, QWidget *parent)
    : QFrame(parent)
    , m_rules(rules)
    , m_kind(new QComboBox)
    , m_target(new QComboBox)
    , m_title(new QLineEdit)
    , m_figure(new QLineEdit)
    , m_value(new MeasureBox)
    , m_level(new SumBox)
    , m_text(new QPlainTextEdit)
    , m_use(new UseFields(rules))
    , m_kept(plainTextLabel({}, u"muted"_s))
{
    setFocusProxy(m_kind);
    for (int index = 0; index < Benefit::kindCount + (benefit.kind == Benefit::Kind::Other ? 1 : 0); ++index) {
        m_kind->addItem(Benefit::kindName(static_cast<Benefit::Kind>(index)));
    }
    m_kind->setEnabled(benefit.kind != Benefit::Kind::Other);
    m_kind->setMaxVisibleItems(Benefit::kindCount);
    m_target->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_target->setMaxVisibleItems(18);
    m_title->setPlaceholderText(tr("Name"));
    m_figure->setPlaceholderText(tr("becomes"));
    m_figure->setFixedWidth(fontMetrics().height() * 6);
    m_level->setRange(1, maxLevel);
    m_level->setPrefix(tr("from level") + u' ');
    m_text->setPlaceholderText(tr("What it does"));
    m_text->setTabChangesFocus(true);
    m_text->setFixedHeight(fontMetrics().height() * 9 / 2);
    layOut();
    setBenefit(benefit);
    connect(m_kind, &QComboBox::currentIndexChanged, this, [this](int index) {
        setBenefit({.kind = static_cast<Benefit::Kind>(index), .value = 1, .level = m_level->value()});
    });
    connect(m_target, &QComboBox::activated, this, &BenefitRow::showUnit);
}

void BenefitRow::layOut()
{
    auto *remove = new QToolButton;
    remove->setIcon(icon("close"));
    remove->setAutoRaise(true);
    remove->setToolTip(tr("Remove this line"));
    connect(remove, &QToolButton::clicked, this, &BenefitRow::removeRequested);
    auto *line = new QHBoxLayout;
    auto *column = new QVBoxLayout;
    // Remove comes last for the Tab key, where no one typing their way through the fields meets it.
    auto *whole = new QHBoxLayout;
    whole->addLayout(column, 1);
    QBoxLayout *card = layOutAsCard(this);
    card->setContentsMargins(QMargins() + space::tiny);
    card->addLayout(whole);
    column->addLayout(line);
    const auto add = [](QBoxLayout *to, QWidget *field, const QString &name, const QString &spoken, int stretch = 0) {
        field->setObjectName(name);
        field->setAccessibleName(spoken);
        to->addWidget(field, stretch);
    };
    add(line, m_kind, u"kind"_s, tr("Kind of benefit"));
    add(line, m_target, u"target"_s, tr("What it applies to"), 1);
    add(line, m_title, u"title"_s, tr("Name of the feature"), 1);
    add(line, m_figure, u"figure"_s, tr("Its new value"));
    add(line, m_value, u"value"_s, tr("Value"));
    add(line, m_level, u"level"_s, tr("From level"));
    line->addStretch();
    add(whole, remove, u"remove"_s, remove->toolTip());
    whole->setAlignment(remove, Qt::AlignTop);
    add(column, m_text, u"text"_s, tr("What the feature does"));
    column->addWidget(m_use);
    column->addWidget(m_kept);
}

Benefit BenefitRow::benefit() const
{
    using enum Benefit::Kind;
    const auto kind = static_cast<Benefit::Kind>(m_kind->currentIndex());
    return {.kind = kind,
            .target = kind == Feature ? m_title->text().trimmed() : m_target->currentData().toString(),
            .value = m_value->wholeAmount(),
            .level = m_level->value(),
            .text = (kind == Figure ? m_figure->text() : m_text->toPlainText()).trimmed(),
            .rest = m_rest.result()};
}

void BenefitRow::checkComplete()
{
    for (QLineEdit *field : {m_title, m_figure}) {
        if (!field->isHidden() && field->text().trimmed().isEmpty()) {
            field->setFocus();
            throw Error(field == m_title ? tr("Give this feature a name, or remove its line.")
                                         : tr("Type what this figure becomes, or remove its line."));
        }
    }
}

void BenefitRow::setBenefit(const Benefit &benefit)
{
    const bool isFeature = benefit.kind == Benefit::Kind::Feature;
    const bool isOther = benefit.kind == Benefit::Kind::Other;
    QList<ComboItem> targets;
    for (const Benefit::Target &target : Benefit::targets(benefit.kind, m_rules)) {
        targets.append({target.id, target.name});
    }
    showItems(m_target, targets, benefit.target);
    keepUnlisted(m_target, benefit.target);
    const RuleWording wording(m_rules);
    nameUnlisted(m_target, benefit.kind == Benefit::Kind::Armor ? wording.formula(benefit.target).trimmed()
                                                                : wording.names({benefit.target.section(u':', 0, 0)}));
    m_kind->setCurrentIndex(static_cast<int>(benefit.kind));
    m_title->setText(isFeature ? benefit.target : QString());
    m_figure->setText(benefit.text);
    m_text->setPlainText(benefit.text);
    showUnit();
    m_value->setAmount(benefit.value);
    m_level->setValue(benefit.level);
    m_rest = JsonForm(benefit.rest);
    if (isFeature) {
        m_use->bindTo(m_rest, u"uses"_s);
    }
    QJsonObject feature = benefit.rest;
    feature.insert("summary"_L1, benefit.text);
    const QStringList kept = isOther ? QStringList(wording.effect(benefit.rest)) : wording.keptOf(feature);
    m_kept->setText(tr("Kept as it is: %1").arg(shortened(kept.join(" · "_L1), 400)));
    m_kept->setHidden(kept.isEmpty());
    m_target->setHidden(isFeature || isOther);
    m_figure->setVisible(benefit.kind == Benefit::Kind::Figure);
    m_value->setVisible(Benefit::hasValue(benefit.kind));
    m_level->setHidden(isOther);
    for (QWidget *field : QWidgetList{m_title, m_text, m_use}) {
        field->setVisible(isFeature);
    }
}

void BenefitRow::showUnit()
{
    constexpr int largest = 999;
    m_value->setScale(MeasureScale::ofTarget(m_target->currentData().toString(), QLocale()), -largest, largest);
}

} // namespace gamenight::character
