#include "character/view/pages/features_page.h"

#include "character/view/widgets/number_button.h"
#include "character/view/widgets/summary_list.h"
#include "character/view/widgets/widget_tools.h"
#include "common/model/strings.h"

#include <QVBoxLayout>

namespace gamenight::character {

FeaturesPage::FeaturesPage(CharacterDocument &document, QWidget *parent)
    : SheetPart(document, parent)
    , m_numbers(new NumberGrid(document, NumberButton::Shape::Strip))
    , m_list(new SummaryList)
{
    m_list->setObjectName(u"featureList"_s);
    m_list->setAccessibleName(tr("Features"));
    m_list->setEmptyText(tr("Features come with a class, a species and a background."));
    auto *column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(m_numbers);
    column->addLayout(withTerms(m_list), 1);
}

void FeaturesPage::refresh()
{
    QList<SummaryList::Row> rows;
    QList<NumberButton::Content> numbers;
    for (const FeatureLine &feature : sheet().features) {
        rows.append({.title = feature.name,
                     .note = Wording::joined(
                         {feature.level > 1 ? tr("%1, level %2").arg(feature.source, QString::number(feature.level))
                                            : feature.source,
                          Wording::timeName(feature.time)}),
                     .summary = feature.summary,
                     .highlight = feature.detail});
        if (!feature.dice.isEmpty()) {
            numbers.append(
                {.label = feature.name, .number = {}, .rolls = {{tr("Roll"), feature.dice}}, .text = feature.dice});
        }
        for (const NamedNumber &figure : feature.numbers) {
            numbers.append({.label = feature.name,
                            .number = figure.number,
                            .fullName = Wording::joined({feature.name, figure.name}),
                            .aside = figure.name});
        }
    }
    m_list->setRows(rows);
    m_list->setCurrentRow(std::max(0, m_list->currentRow()));
    m_numbers->setNumbers(numbers);
}

} // namespace gamenight::character
