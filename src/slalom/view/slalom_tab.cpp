#include "slalom/view/slalom_tab.h"

#include "common/model/error.h"
#include "common/model/strings.h"
#include "common/view/dialogs.h"
#include "common/view/motion.h"
#include "slalom/view/cards/card_deck.h"
#include "slalom/view/field/composer.h"
#include "slalom/view/field/hud.h"
#include "slalom/view/field/slope_controls.h"
#include "slalom/view/field/slope_view.h"
#include "slalom/view/slalom_actions.h"
#include "slalom/view/slalom_document.h"
#include "slalom/view/sound/sound_board.h"

#include <QEvent>
#include <QScreen>

namespace gamenight::slalom {

SlalomTab::SlalomTab(const AppContext &context, QWidget *parent)
    : Tab(parent)
    , m_document(new SlalomDocument(context, this))
    , m_actions(new SlalomActions(*m_document, *this))
    , m_view(new SlopeView(this))
    , m_controls(new SlopeControls(*m_view, *m_document, this))
    , m_hud(new Hud(*m_document, *m_view))
    , m_cards(new CardDeck(*m_document, *m_actions, *m_view))
    , m_sounds(std::make_unique<SoundBoard>())
{
    m_view->setObjectName(u"field"_s);
    m_view->setAccessibleName(tr("Slope"));
    // Screen readers are told that the viewport has the focus.
    m_view->viewport()->setAccessibleName(m_view->accessibleName());
    m_view->viewport()->installEventFilter(this);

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
    connect(m_actions, &SlalomActions::triggered, m_view, qOverload<>(&QWidget::setFocus));
    showFrame();
}

SlalomTab::~SlalomTab()
{
    // These two answer a loss of focus, which the end of the widgets would send them after the document's.
    m_view->viewport()->removeEventFilter(this);
    m_document->disconnect();
    delete m_controls;
    delete m_cards;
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

QString SlalomTab::guidePage() const
{
    return u"first-run"_s;
}

void SlalomTab::takeFocus()
{
    m_view->setFocus();
}

QString SlalomTab::bookmark() const
{
    return m_document->bookmark();
}

void SlalomTab::returnTo(const QString &bookmark)
{
    m_document->returnTo(bookmark);
}

QSize SlalomTab::sizeHint() const
{
    return {2 * SlopeView::leastWidth, fieldHeight};
}

QSize SlalomTab::minimumSizeHint() const
{
    return {SlopeView::leastWidth, fieldHeight / 2};
}

void SlalomTab::resizeEvent(QResizeEvent * /*event*/)
{
    // A window that is too narrow for its height gets a margin, not a longer look down the slope.
    const int tall = std::min(height(), width() * fieldHeight / SlopeView::leastWidth);
    m_view->setGeometry(0, (height() - tall) / 2, width(), tall);
}

bool SlalomTab::eventFilter(QObject * /*watched*/, QEvent *event)
{
    if (event->type() == QEvent::Resize) {
        m_hud->place();
        m_cards->place();
    }
    return false;
}

void SlalomTab::openFile(const QString &path)
{
    const Replay replay = readReplay(path);
    if (m_document->party()) {
        throw Error(tr("A party has the slope. End it, then open the replay again."));
    }
    m_document->watch(replay);
}

void SlalomTab::advance(std::chrono::nanoseconds elapsed)
{
    m_document->advance(elapsed, [this](const SlalomGame &game) { return m_controls->steer(game); });
}

void SlalomTab::showFrame()
{
    const Run &run = m_document->run();
    m_view->showPicture(
        composePicture(run, {reduceMotion(), m_document->jacket(), m_document->medal(), m_controls->aim()}));
    m_hud->refresh();
    for (const Cue cue : m_sounds->cues(run, m_document->medal())) {
        if (m_document->settings().sound) {
            m_sounds->play(cue);
        }
    }
}

void SlalomTab::followPhase()
{
    m_hud->place();
    showFrame();
    if (!m_document->run().needsTime()) {
        m_timer.stop();
    } else if (!m_timer.isActive()) {
        m_lastFrame = std::chrono::nanoseconds(m_clock.nsecsElapsed());
        m_timer.start(static_cast<int>(1000 / std::clamp(screen()->refreshRate(), 60.0, 144.0)));
    }
}

} // namespace gamenight::slalom
