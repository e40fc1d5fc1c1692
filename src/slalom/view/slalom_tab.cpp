#include "slalom/view/slalom_tab.h"

#include "common/model/strings.h"
#include "common/view/dialogs.h"
#include "slalom/view/field/slope_controls.h"
#include "slalom/view/panels/course_panel.h"
#include "slalom/view/panels/keys_panel.h"
#include "slalom/view/panels/message_card.h"
#include "slalom/view/panels/score_panel.h"
#include "slalom/view/panels/status_panel.h"
#include "slalom/view/slalom_actions.h"
#include "slalom/view/slalom_document.h"
#include "slalom/view/sound/sound_board.h"
#include "ui_slalom_tab.h"

#include <QScreen>
#include <QScrollBar>

namespace gamenight::slalom {

SlalomTab::SlalomTab(const AppContext &context, QWidget *parent)
    : Tab(parent)
    , m_ui(std::make_unique<Ui::SlalomTab>())
    , m_document(new SlalomDocument(context, this))
    , m_actions(new SlalomActions(*m_document, *this))
    , m_sounds(std::make_unique<SoundBoard>())
{
    m_ui->setupUi(this);
    // Screen readers are told that the viewport has the focus.
    m_ui->field->viewport()->setAccessibleName(m_ui->field->accessibleName());
    m_controls = new SlopeControls(*m_ui->field, *m_document, this);
    m_card = new MessageCard(*m_document, *m_ui->field);
    addPanels();

    m_timer.setObjectName(u"frameTimer"_s);
    m_timer.setTimerType(Qt::PreciseTimer);
    m_clock.start();
    connect(&m_timer, &QTimer::timeout, this, [this] {
        const std::chrono::nanoseconds now(m_clock.nsecsElapsed());
        advance(now - std::exchange(m_lastFrame, now));
    });
    connect(m_document, &SlalomDocument::advanced, this, &SlalomTab::showFrame);
    connect(m_document, &SlalomDocument::changed, this, &SlalomTab::followPhase);
    connect(m_document, &SlalomDocument::noticed, this, &Tab::statusMessage);
    // Queued, since the box takes the focus, and that would pause the document in the middle of its work.
    connect(
        m_document, &SlalomDocument::failed, this, [this](const QString &message) { showError(this, message); },
        Qt::QueuedConnection);
    connect(m_actions, &SlalomActions::noticed, this, &Tab::statusMessage);
    connect(m_actions, &SlalomActions::triggered, m_ui->field, qOverload<>(&QWidget::setFocus));
    showFrame();
}

SlalomTab::~SlalomTab()
{
    // These two answer a loss of focus, which the end of the widgets would send them after the document's.
    delete m_controls;
    m_card->hide();
    delete m_card;
}

void SlalomTab::addPanels()
{
    auto *scores = new ScorePanel(*m_document, *m_ui->field, this);
    connect(scores, &ScorePanel::used, m_ui->field, qOverload<>(&QWidget::setFocus));
    m_ui->leftLayout->insertWidget(0, new StatusPanel(*m_document, this));
    m_ui->courseArea->setWidget(new CoursePanel(*m_document, *m_actions, this));
    m_ui->courseArea->widget()->setAutoFillBackground(false);
    m_ui->rightLayout->addWidget(scores, 1);
    m_ui->rightLayout->addWidget(new KeysPanel(*m_document, *m_actions, this));

    // A large font scrolls the course panel up and down, never sideways.
    m_ui->courseArea->setMinimumWidth(m_ui->courseArea->widget()->minimumSizeHint().width() +
                                      m_ui->courseArea->verticalScrollBar()->sizeHint().width());
    for (QWidget *column : {m_ui->leftColumn, m_ui->rightColumn}) {
        column->setMaximumWidth(fontMetrics().height() * 30);
    }
}

QList<QAction *> SlalomTab::fileActions() const
{
    return m_actions->file;
}

QList<QAction *> SlalomTab::viewActions() const
{
    return m_actions->view;
}

QList<QMenu *> SlalomTab::menus() const
{
    return m_actions->menus;
}

QString SlalomTab::helpText() const
{
    return tr("Ski between the red flags of ten gates. Each gate passed is a point; between equal scores the faster "
              "run wins, and running straight is faster than turning. A fir, a flag or a snowball ends the run.\n\n"
              "- **Space** starts, and goes again. **P** or **Escape** pauses.\n"
              "- Steer with the **arrows**, the keypad, **A** (or **Q**) and **D**, or hold the mouse button where you "
              "want to go.\n"
              "- **R** skis the same course again, against the ghost of your best run. **N** lays a new course.\n"
              "- **M** turns the sound on or off. **F11** fills the screen. *Game > Change keys* sets other keys.\n\n"
              "A child who winds up a throw shows a target on the snow. The snowball will be exactly there as you "
              "pass, so go round it. Every course can be finished without a miss: **Show me** proves it.\n\n"
              "To challenge a friend, give them the course's code, or save your run from the *File* menu so that they "
              "can race its ghost. In a **party**, two to eight players take the same course in turn. The **endless "
              "slope** speeds up until you fall or miss three gates.");
}

void SlalomTab::takeFocus()
{
    m_card->keyHolder()->setFocus();
}

bool SlalomTab::canClose()
{
    return m_actions->confirmEndOfParty();
}

QSize SlalomTab::sizeHint() const
{
    const int sides = m_ui->leftColumn->sizeHint().width() + m_ui->rightColumn->sizeHint().width();
    return QSize(fieldWidth + sides + 2 * m_ui->columns->spacing(), fieldHeight).grownBy(layout()->contentsMargins());
}

void SlalomTab::resizeEvent(QResizeEvent * /*event*/)
{
    // The field takes all the height, if that leaves the panels their width.
    QSize room = size().shrunkBy(layout()->contentsMargins());
    room.rwidth() -= m_ui->leftColumn->minimumSizeHint().width() + m_ui->rightColumn->minimumSizeHint().width() +
                     2 * m_ui->columns->spacing();
    m_ui->field->setMaximumSize(
        m_ui->field->sizeHint().scaled(room.expandedTo(m_ui->field->minimumSizeHint()), Qt::KeepAspectRatio));
}

void SlalomTab::advance(std::chrono::nanoseconds elapsed)
{
    m_document->advance(elapsed, [this](const SlalomGame &game) { return m_controls->steer(game); });
}

void SlalomTab::showFrame()
{
    m_ui->field->showRun(m_document->run(), m_document->settings().reducedMotion);
    for (const Sound sound : m_sounds->cues(m_document->run())) {
        if (m_document->settings().sound) {
            m_sounds->play(sound);
        }
    }
}

void SlalomTab::followPhase()
{
    showFrame();
    if (!m_document->run().needsTime()) {
        m_timer.stop();
    } else if (!m_timer.isActive()) {
        m_lastFrame = std::chrono::nanoseconds(m_clock.nsecsElapsed());
        m_timer.start(static_cast<int>(1000 / std::clamp(screen()->refreshRate(), 60.0, 144.0)));
    }
}

} // namespace gamenight::slalom
