#include "slalom/view/slalom_actions.h"

#include "common/model/file_kind.h"
#include "common/model/strings.h"
#include "common/view/dialogs.h"
#include "slalom/store/replay_file.h"
#include "slalom/view/dialogs/code_dialog.h"
#include "slalom/view/dialogs/keys_dialog.h"
#include "slalom/view/dialogs/party_dialog.h"
#include "slalom/view/field/sprites.h"
#include "slalom/view/run_text.h"
#include "slalom/view/slalom_document.h"

#include <QActionGroup>
#include <QClipboard>
#include <QGuiApplication>
#include <QMenu>

namespace gamenight::slalom {

SlalomActions::SlalomActions(SlalomDocument &document, QWidget &tab)
    : QObject(&tab)
    , m_document(document)
    , m_tab(tab)
{
    addFileActions();
    addGameMenu();
    addLevelMenu();
    addWays();
    addCourseMenu();
    view = {addSwitch("ghostAction", tr("Show the &ghost"), &SlalomSettings::showGhost)};
    connect(&document, &SlalomDocument::changed, this, &SlalomActions::refresh);
    refresh();
}

QAction *SlalomActions::add(const char *name, const QString &text, const std::function<void()> &work)
{
    auto *action = new QAction(text, this);
    action->setObjectName(QLatin1StringView(name));
    connect(action, &QAction::triggered, this, [this, work] {
        emit triggered();
        attempt(&m_tab, work);
        refresh();
    });
    return action;
}

QAction *SlalomActions::addSwitch(const char *name, const QString &text, bool SlalomSettings::*setting)
{
    const auto flip = [setting](SlalomSettings &settings) { settings.*setting = !(settings.*setting); };
    return checkWhen([this, setting] { return m_document.settings().*setting; },
                     add(name, text, [this, flip] { m_document.changeSettings(flip); }));
}

QAction *SlalomActions::enableWhen(const Condition &condition, QAction *action)
{
    m_updates.emplace_back([condition, action] { action->setEnabled(condition()); });
    return action;
}

QAction *SlalomActions::checkWhen(const Condition &condition, QAction *action)
{
    action->setCheckable(true);
    m_updates.emplace_back([condition, action] { action->setChecked(condition()); });
    return action;
}

QAction *SlalomActions::solo(QAction *action)
{
    return enableWhen([this] { return !m_document.party(); }, action);
}

void SlalomActions::addFileActions()
{
    QAction *open = solo(add("openReplayAction", tr("&Open a replay…"), [this] {
        if (const std::optional<Replay> replay = askReplay(tr("Open a replay"))) {
            m_document.watch(*replay);
        }
    }));
    QAction *race = solo(add("raceFileAction", tr("&Race a friend's replay…"), [this] {
        if (const std::optional<Replay> replay = askReplay(tr("Race a friend's replay"))) {
            m_document.race(*replay);
        }
    }));
    QAction *save = enableWhen([this] { return m_document.lastRun().has_value(); },
                               add("saveReplayAction", tr("&Save the last run…"), [this] { saveReplay(); }));
    open->setShortcut(QKeySequence::Open);
    save->setShortcut(QKeySequence::Save);
    file = {open, race, save};
}

void SlalomActions::addGameMenu()
{
    go = add("goAction", tr("S&tart or resume"), [this] { m_document.go(); });
    retry = solo(add("retryAction", tr("Same course &again"), [this] { m_document.retry(); }));
    showMe = solo(add("showMeAction", tr("Show &me"), [this] { m_document.showMe(); }));
    retry->setIconText(tr("Try again"));
    QAction *watch = enableWhen([this] { return m_document.lastRun() && !m_document.party(); },
                                add("watchAction", tr("&Watch the last run"), [this] {
                                    if (const std::optional<Replay> &last = m_document.lastRun()) {
                                        m_document.watch(*last);
                                    }
                                }));
    QAction *race = enableWhen([this] { return !m_document.records().table().empty() && !m_document.party(); },
                               add("raceBestAction", tr("Race the &best run"),
                                   [this] { m_document.race(m_document.records().table().at(0).replay); }));
    QAction *sound = addSwitch("soundAction", tr("&Sound"), &SlalomSettings::sound);
    QAction *changeKeys = add("keysAction", tr("Change &keys…"), [this] { askKeys(); });

    auto *menu = new QMenu(tr("&Game"), &m_tab);
    for (const QList<QAction *> &group : {QList{go, retry}, QList{showMe, watch, race}, QList{sound, changeKeys}}) {
        menu->addSeparator();
        menu->addActions(group);
    }
    menus += menu;
}

void SlalomActions::addLevelMenu()
{
    //: The levels, as ski runs: "piste verte".
    const QStringList labels = {tr("&Green"), tr("&Blue"), tr("&Red"), tr("Blac&k")};
    auto *group = new QActionGroup(this);
    for (const Level level : allLevels) {
        QAction *action = add(qPrintable(levelId(level) + "Action"_L1), labels.at(static_cast<int>(level)),
                              [this, level] { m_document.chooseLevel(level); });
        action->setIcon(levelIcon(level));
        action->setIconVisibleInMenu(false);
        levels +=
            group->addAction(solo(checkWhen([this, level] { return m_document.course().level == level; }, action)));
    }
    menus += new QMenu(tr("&Level"), &m_tab);
    menus.constLast()->addActions(levels);
}

void SlalomActions::addWays()
{
    const auto pictured = [this](QAction *action, Sprite sprite) {
        action->setIcon(svgPixmap(spritePath(sprite), 32, m_tab.devicePixelRatio()));
        action->setIconVisibleInMenu(false);
        return action;
    };
    for (const auto &[way, sprite] :
         {std::pair(Mode::Classic, Sprite::FlagRed), std::pair(Mode::Tour, Sprite::GoldMedal),
          std::pair(Mode::Day, Sprite::Balloon), std::pair(Mode::Race, Sprite::SkierTucked),
          std::pair(Mode::Endless, Sprite::FirSmall)}) {
        const ModeInfo &info = modeInfo(way);
        QAction *action = add(QByteArray(info.id).append("Action").constData(), info.name(),
                              [this, mode = way] { m_document.chooseMode(mode); });
        action->setToolTip(info.goal());
        const auto isOpen = [this, mode = way] { return !m_document.party() && m_document.course().mode == mode; };
        ways += solo(checkWhen(isOpen, pictured(action, sprite)));
    }
    party = pictured(add("partyAction", {}, [this] { toggleParty(); }), Sprite::Snowman);
    m_updates.emplace_back([this] { party->setText(m_document.party() ? tr("End the &party") : tr("&Party…")); });
    ways += party;
}

void SlalomActions::addCourseMenu()
{
    newCourse = solo(add("newCourseAction", tr("&New course"), [this] { m_document.newCourse(); }));
    newCourse->setShortcut(QKeySequence::New);
    m_updates.emplace_back(
        [this] { newCourse->setIconText(m_document.course().stage() ? tr("Next course") : tr("New course")); });
    QAction *enterCode = solo(add("enterCodeAction", tr("&Enter a code…"), [this] { askCode(); }));
    QAction *copyCode = add("copyCodeAction", tr("&Copy the code"), [this] {
        QGuiApplication::clipboard()->setText(m_document.course().code());
        emit noticed(tr("The code %1 is copied. It gives a friend this very course.").arg(m_document.course().code()));
    });
    const auto hasResult = [this] {
        return m_document.verdict() && m_document.driver() == Driver::Player &&
               !m_document.verdict()->score.replay.isPractice();
    };
    copyResult = enableWhen(hasResult, add("copyResultAction", tr("Copy the &result"), [this] {
                                const Verdict &verdict = m_document.verdict().value();
                                QGuiApplication::clipboard()->setText(
                                    RunText::boast(m_document.run().game(), verdict.score.rating, verdict.medal));
                                emit noticed(tr("The result is copied, with its course's code. Paste it to a friend."));
                            }));
    menus += new QMenu(tr("&Course"), &m_tab);
    menus.constLast()->addActions(ways);
    menus.constLast()->addSeparator();
    menus.constLast()->addActions({newCourse, enterCode, copyCode, copyResult});
}

void SlalomActions::refresh()
{
    for (const auto &update : m_updates) {
        update();
    }
}

std::optional<Replay> SlalomActions::askReplay(const QString &title)
{
    const QString path = askFileToOpen(&m_tab, title, fileFilter(FileKind::Replay));
    return path.isEmpty() ? std::nullopt : std::optional(readReplay(path));
}

void SlalomActions::saveReplay()
{
    const std::optional<Replay> replay = m_document.lastRun();
    if (!replay) {
        return;
    }
    const auto output = askFileToSave(&m_tab, tr("Save the last run"),
                                      u"slalom-%1%2"_s.arg(replay->course.code(), fileEnding(FileKind::Replay)),
                                      fileFilter(FileKind::Replay));
    if (output) {
        output->write(replayBytes(*replay));
        emit noticed(tr("The run was saved as %1.").arg(output->shownPath()));
    }
}

void SlalomActions::askCode()
{
    CodeDialog dialog(&m_tab);
    if (dialog.exec() == QDialog::Accepted) {
        m_document.chooseCourse(dialog.course());
    }
}

void SlalomActions::toggleParty()
{
    if (const std::optional<Party> &current = m_document.party()) {
        if (current->turns().empty() || current->isOver() ||
            confirm(&m_tab, tr("The cup is not over. End the party?"), tr("End the party"))) {
            m_document.endParty();
        }
        return;
    }
    PartyDialog dialog(m_document.settings(), m_document.drawSeeds(Party::mostCourses), &m_tab);
    dialog.exec();
    if (const std::optional<Party> &chosen = dialog.party()) {
        m_document.startParty(*chosen);
    }
}

void SlalomActions::askKeys()
{
    KeysDialog dialog(m_document.settings().keys, &m_tab);
    if (dialog.exec() == QDialog::Accepted) {
        m_document.changeSettings([&dialog](SlalomSettings &settings) { settings.keys = dialog.keys(); });
    }
}

} // namespace gamenight::slalom
