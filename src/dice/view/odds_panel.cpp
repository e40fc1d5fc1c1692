#include "dice/view/odds_panel.h"

#include "dice/model/wording.h"
#include "dice/view/tray_document.h"
#include "ui_odds_panel.h"

namespace gamenight::dice {

OddsPanel::OddsPanel(QWidget *parent)
    : QWidget(parent)
    , m_ui(std::make_unique<Ui::OddsPanel>())
{
    m_ui->setupUi(this);
    m_ui->compareEdit->setAnswerLabel(m_ui->compareLabel);
}

OddsPanel::~OddsPanel() = default;

void OddsPanel::setDocument(TrayDocument *document)
{
    m_document = document;
    connect(document, &TrayDocument::changed, this, &OddsPanel::showOdds);
    connect(document, &TrayDocument::rolled, this, [this] { m_awaitsPick = true; });
    connect(m_ui->compareEdit, &QLineEdit::textChanged, document, &TrayDocument::setRival);
    connect(m_ui->compareEdit, &QLineEdit::editingFinished, m_ui->compareEdit, &ExpressionEdit::announceMistake);
    connect(m_ui->readingBox, &QComboBox::activated, document,
            [document](int index) { document->setReading(static_cast<Reading>(index)); });
    showOdds();
}

void OddsPanel::focusComparison()
{
    m_ui->compareEdit->setFocus();
}

void OddsPanel::showOdds()
{
    const TypedRoll &typed = m_document->typed();
    const auto first = typed.chances();
    const auto &error = typed.error();
    if (typed.isCounting()) {
        m_ui->oddsChart->setPlaceholder(tr("Counting…"));
    } else if (error && error->position() == DiceError::nowhere) {
        m_ui->oddsChart->setPlaceholder(error->message());
    } else {
        m_ui->oddsChart->setPlaceholder(tr("The exact odds of your roll appear here."));
    }
    if (const std::pair both(first, m_document->rival().chances()); std::exchange(m_drawn, both) != both) {
        m_ui->oddsChart->setChances(both.first, both.second);
    }
    m_ui->oddsChart->setReading(m_document->reading());
    m_ui->oddsChart->setToolTip(first && !first->complete ? endlessNote() : QString());
    if (const auto &result = m_document->result();
        result && first && m_document->isRolled() && std::exchange(m_awaitsPick, false)) {
        if (const auto value = first->valueOf(result->roll.total)) {
            m_ui->oddsChart->pick(*value);
        }
    }
    m_ui->readingBox->setCurrentIndex(static_cast<int>(m_document->reading()));
    m_ui->readingBox->setEnabled(!first || first->areNumbers());
    m_ui->momentsLabel->setText(summary());
    showComparison();
}

QString OddsPanel::summary() const
{
    const auto chances = m_document->typed().chances();
    const auto &expression = m_document->typed().expression();
    if (!chances || !expression) {
        return tr("Odds");
    }
    if (expression->root.op == Op::Compare) {
        return tr("Succeeds %1 of the time").arg(percentText(chances->luckOf(1).same, locale()));
    }
    return chances->areNumbers() ? momentsText(chances->mean, chances->standardDeviation, locale())
                                 : tr("%Ln possible result(s)", nullptr, static_cast<int>(chances->pools.size()));
}

void OddsPanel::showComparison()
{
    const TypedRoll &rival = m_document->rival();
    const auto first = m_document->typed().chances();
    const auto second = rival.chances();
    m_ui->compareEdit->setVisible(m_document->isComparing());
    m_ui->compareEdit->showText(rival.text());
    if (const auto &error = rival.error()) {
        m_ui->compareEdit->showError(*error, rival);
    } else if (!first || !second) {
        m_ui->compareEdit->showNote({});
    } else if (!first->areNumbers() || !second->areNumbers()) {
        m_ui->compareEdit->showMistake(tr("Only rolls that give a single number can be compared."));
    } else {
        const Luck against = contest(*first, *second);
        //: Of the second roll, drawn as a line. %1 is "Mean 7.00, spread 2.42".
        m_ui->compareEdit->showNote(tr("%1 (the line). It wins %2 of the time, ties %3 and loses %4.")
                                        .arg(momentsText(second->mean, second->standardDeviation, locale()),
                                             percentText(against.higher, locale()), percentText(against.same, locale()),
                                             percentText(against.lower, locale())));
    }
}

} // namespace gamenight::dice
