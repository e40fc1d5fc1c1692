#include "slalom/view/panels/status_panel.h"

#include "slalom/view/run_text.h"
#include "slalom/view/slalom_document.h"
#include "ui_slalom_status.h"

namespace gamenight::slalom {

StatusPanel::StatusPanel(const SlalomDocument &document, QWidget *parent)
    : QFrame(parent)
    , m_document(document)
    , m_ui(std::make_unique<Ui::StatusPanel>())
{
    m_ui->setupUi(this);
    for (QLabel *figure : {m_ui->score, m_ui->gatesLeft, m_ui->clock}) {
        figure->setFont(RunText::largeFont());
    }
    m_ui->clock->setMinimumWidth(m_ui->clock->fontMetrics().horizontalAdvance(clockText(50 * ticksPerSecond)));
    connect(&document, &SlalomDocument::advanced, this, &StatusPanel::showFigures);
    connect(&document, &SlalomDocument::changed, this, &StatusPanel::showWho);
    showWho();
}

StatusPanel::~StatusPanel() = default;

void StatusPanel::showWho()
{
    const QString name = RunText::shortName(m_document.skierName());
    if (m_document.driver() == Driver::Autopilot) {
        m_ui->who->setText(tr("Autopilot"));
    } else if (m_document.driver() == Driver::Recording) {
        m_ui->who->setText(name.isEmpty() ? tr("Replay") : tr("Replay: %1").arg(name));
    } else {
        m_ui->who->setText(name.isEmpty() ? tr("Your run") : name);
    }
    m_ui->gatesLeftTitle->setText(m_document.course().mode == Mode::Endless ? tr("Misses left") : tr("Gates left"));

    if (const auto &ghost = m_document.run().ghost()) {
        //: %1 is a name, %2 such as "9 gates in 14.20 s".
        m_ui->ghost->setText(
            tr("Ghost of %1: %2")
                .arg(RunText::shortName(RunText::player(ghost->replay)), RunText::result(m_document.ghostResult())));
    } else {
        m_ui->ghost->setText(m_document.settings().showGhost && !m_document.party()
                                 ? tr("Ski a course twice to race your own ghost.")
                                 : QString());
    }
    showFigures();
}

void StatusPanel::showFigures()
{
    const SlalomGame &game = m_document.run().game();
    m_ui->score->setText(QLocale().toString(game.score()));
    m_ui->gatesLeft->setText(QLocale().toString(game.course().isEndless() ? *game.missesLeft() : *game.gatesLeft()));
    m_ui->gates->showGame(game);

    // Tenths while it runs: nobody can read hundredths, and each new text costs a layout.
    const bool running = m_document.run().phase() == Phase::Skiing;
    m_ui->clock->setText(clockText(game.ticks()).chopped(running ? 1 : 0));
}

} // namespace gamenight::slalom
