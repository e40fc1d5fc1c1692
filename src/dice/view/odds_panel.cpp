#include "dice/view/odds_panel.h"

#include "dice/model/wording.h"
#include "ui_odds_panel.h"

namespace gamenight::dice {

OddsPanel::OddsPanel(QWidget *parent)
    : QWidget(parent)
    , m_ui(std::make_unique<Ui::OddsPanel>())
{
    m_ui->setupUi(this);
    m_ui->compareEdit->setAnswerLabel(m_ui->compareLabel);
    connect(&m_first, &OddsJob::changed, this, &OddsPanel::showOdds);
    connect(&m_second, &OddsJob::changed, this, &OddsPanel::showOdds);
    connect(m_ui->compareEdit, &QLineEdit::textChanged, this, &OddsPanel::countSecond);
    connect(m_ui->compareEdit, &QLineEdit::editingFinished, m_ui->compareEdit, &ExpressionEdit::announceMistake);
    connect(m_ui->readingBox, &QComboBox::currentIndexChanged, this,
            [this](int index) { m_ui->oddsChart->setReading(static_cast<Reading>(index)); });
    showOdds();
}

OddsPanel::~OddsPanel() = default;

void OddsPanel::setExpression(const std::optional<Expression> &expression)
{
    m_first.count(expression);
}

void OddsPanel::setNotation(Notation notation)
{
    if (std::exchange(m_notation, notation) != notation) {
        countSecond();
    }
}

void OddsPanel::clearComparison()
{
    m_ui->compareEdit->clear();
}

void OddsPanel::pick(qint64 value)
{
    m_ui->oddsChart->pick(value);
}

void OddsPanel::countSecond()
{
    m_second.count(m_ui->compareEdit->read(m_notation));
}

void OddsPanel::showOdds()
{
    const auto first = m_first.chances();
    const auto &error = m_first.error();
    if (m_first.isCounting()) {
        m_ui->oddsChart->setPlaceholder(tr("Counting…"));
    } else if (error && error->position() == DiceError::nowhere) {
        m_ui->oddsChart->setPlaceholder(error->message());
    } else {
        m_ui->oddsChart->setPlaceholder(tr("The exact odds of your roll appear here."));
    }
    m_ui->oddsChart->setChances(first, m_second.chances());
    m_ui->oddsChart->setToolTip(first && !first->complete ? endlessNote() : QString());
    m_ui->readingBox->setEnabled(!first || first->areNumbers());

    QString summary = tr("Odds");
    if (first) {
        summary = first->areNumbers() ? momentsText(first->mean, first->standardDeviation)
                                      : tr("%Ln possible result(s)", nullptr, static_cast<int>(first->pools.size()));
    }
    m_ui->momentsLabel->setText(summary);
    showComparison();
}

void OddsPanel::showComparison()
{
    const auto first = m_first.chances();
    const auto second = m_second.chances();
    if (const auto &error = m_second.error()) {
        m_ui->compareEdit->showMistake(error->message(), error->position());
    }
    // Without odds, what the field said of its text still stands.
    if (!second) {
        return;
    }
    if (!first) {
        m_ui->compareEdit->showNote({});
    } else if (!first->areNumbers() || !second->areNumbers()) {
        m_ui->compareEdit->showMistake(tr("Only rolls that give a single number can be compared."));
    } else {
        const Luck against = contest(*first, *second);
        //: Of the second roll, drawn as a line. %1 is "Mean 7.00, spread 2.42".
        m_ui->compareEdit->showNote(tr("%1 (the line). It wins %2 of the time, ties %3 and loses %4.")
                                        .arg(momentsText(second->mean, second->standardDeviation),
                                             percentText(against.higher), percentText(against.same),
                                             percentText(against.lower)));
    }
}

} // namespace gamenight::dice
