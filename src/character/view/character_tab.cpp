#include "character/view/character_tab.h"

#include "character/model/homebrew.h"
#include "character/report/wording.h"
#include "character/view/character_actions.h"
#include "character/view/character_document.h"
#include "character/view/play/play_or_build.h"
#include "character/view/play/play_page.h"
#include "character/view/widgets/emblem_label.h"
#include "character/view/widgets/sum_box.h"
#include "character/view/widgets/widget_tools.h"
#include "common/model/files.h"
#include "common/model/strings.h"
#include "common/view/dialogs.h"
#include "common/view/icons.h"
#include "common/view/plain_text.h"
#include "common/view/theme.h"
#include "dice/view/dice_tray.h"
#include "ui_character_tab.h"

#include <QApplication>
#include <QCollator>
#include <QJsonDocument>
#include <QMenu>

namespace gamenight::character {

namespace {

constexpr auto trayShownKey = "character/trayShown"_L1;

} // namespace

CharacterTab::CharacterTab(const AppContext &context, QWidget *parent)
    : Tab(parent)
    , m_context(context)
    , m_ui(std::make_unique<Ui::CharacterTab>())
    , m_document(new CharacterDocument(context, this))
    , m_actions(new CharacterActions(*m_document, this))
    , m_sheet(new PlayOrBuild(*m_document, *m_actions))
    , m_showTray(new QAction(tr("&Dice tray"), this))
    , m_menu(new QMenu(tr("&Character"), this))
{
    m_ui->setupUi(this);
    m_ui->sheetColumn->addWidget(m_sheet, 1);
    m_ui->rosterBar->insertWidget(1, m_sheet->switcher());
    m_ui->problemText->setMinimumWidth(1);
    buildMenus();
    connectBar();
    showRoster();
    showProblems();
    m_showTray->setChecked(context.settings()->value(trayShownKey, true).toBool());

    connect(m_showTray, &QAction::toggled, this,
            [this](bool shown) { m_context.settings()->setValue(trayShownKey, shown); });
    connect(m_actions, &CharacterActions::statusMessage, this, &Tab::statusMessage);
    connect(m_document, &CharacterDocument::statusMessage, this, &Tab::statusMessage);
    connect(m_document, &CharacterDocument::changed, this, &CharacterTab::showRoster);
    connect(m_document, &CharacterDocument::changed, this, &CharacterTab::showProblems);
    connect(m_document, &CharacterDocument::refused, this,
            [this](const QString &message) { showError(this, message); });
    connect(m_document, &CharacterDocument::rollRequested, this, [this](const dice::RollRequest &request) {
        m_showTray->setChecked(true);
        m_tray->roll(request);
    });
}

CharacterTab::~CharacterTab()
{
    // A field that loses the focus now may still hand in its value, which must find the tab whole.
    delete m_sheet;
}

QList<QAction *> CharacterTab::editActions() const
{
    return {m_actions->copyText};
}

QUndoStack *CharacterTab::undoStack() const
{
    return m_document->undoStack();
}

QString CharacterTab::guidePage() const
{
    return m_sheet->isPlaying() ? u"play"_s : u"first-character"_s;
}

QString CharacterTab::bookmark() const
{
    QJsonObject state = m_document->unsaved();
    state.insert("playing"_L1, m_sheet->isPlaying());
    state.insert("tray"_L1, m_tray != nullptr ? m_tray->state() : QJsonObject());
    return QString::fromUtf8(QJsonDocument(state).toJson());
}

void CharacterTab::returnTo(const QString &bookmark)
{
    if (bookmark.isEmpty()) {
        return;
    }
    const QJsonObject state = parseJsonObject(bookmark.toUtf8(), {});
    m_document->restoreUnsaved(state);
    m_sheet->setPlaying(state["playing"_L1].toBool());
    if (const QJsonObject tray = state["tray"_L1].toObject(); !tray.isEmpty()) {
        // This builds it, even if it stays hidden.
        setTrayShown(m_showTray->isChecked());
        m_tray->restore(tray);
    }
}

void CharacterTab::takeFocus()
{
    m_sheet->takeFocus();
}

bool CharacterTab::canClose()
{
    settleFocusedBox(*this);
    if (!m_document->saveProblem().isEmpty()) {
        m_document->synchronise();
    }
    return m_document->saveProblem().isEmpty() ||
           confirm(this, tr("Your last changes to a character are not saved. %1").arg(m_document->saveProblem()),
                   tr("Lose the changes"));
}

bool CharacterTab::event(QEvent *event)
{
    const QEvent::Type type = event->type();
    const bool returns = type == QEvent::WindowActivate || type == QEvent::Show;
    if (type == QEvent::WindowDeactivate || type == QEvent::Hide) {
        m_wasLeft = true;
    } else if (returns && m_wasLeft && QApplication::activeModalWidget() == nullptr) {
        // Not under a dialog, which is at work on the character as it was.
        m_wasLeft = false;
        m_document->synchronise();
    }
    return Tab::event(event);
}

bool CharacterTab::focusNextPrevChild(bool next)
{
    orderTabsByLayout(m_ui->sheetColumn);
    return Tab::focusNextPrevChild(next);
}

void CharacterTab::openFile(const QString &path)
{
    m_actions->openFile(path);
}

void CharacterTab::buildMenus()
{
    const CharacterActions &all = *m_actions;
    const auto separator = [this] {
        auto *action = new QAction(this);
        action->setSeparator(true);
        return action;
    };
    m_fileActions = {all.create,  all.open,  all.importForeign, all.send,
                     separator(), all.print, all.spellCards,    all.pdfMenu->menuAction()};
    m_menu->addActions({all.reroll, all.quickBuild, all.levelUp, all.hitPoints, all.magicItems, separator(),
                        all.duplicate, all.remove, all.bin, separator(), all.glance, all.party, all.homebrew});

    auto *more = new QMenu(this);
    more->addActions({all.duplicate, all.remove, all.bin, separator(), all.open, all.importForeign, all.send,
                      all.pdfMenu->menuAction(), all.copyText, separator(), all.party, all.homebrew});
    m_ui->moreButton->setMenu(more);

    m_showTray->setObjectName(u"showTray"_s);
    m_showTray->setCheckable(true);
    m_showTray->setShortcut(Qt::CTRL | Qt::Key_T);
}

void CharacterTab::connectBar()
{
    for (const auto &[button, picture] : {std::pair(m_ui->newButton, "add"),
                                          {m_ui->partyButton, "people"},
                                          {m_ui->printButton, "print"},
                                          {m_ui->moreButton, "more"},
                                          {m_ui->trayButton, "die"}}) {
        button->setIcon(icon(picture));
        setRole(button, "quiet");
        // In large text the bar would be wider than a laptop's screen.
        if (constexpr int largeLine = 20; fontMetrics().lineSpacing() > largeLine && button != m_ui->newButton) {
            button->setAccessibleName(button->text());
            button->setToolTip(button->text());
            button->setText({});
        }
    }
    connect(m_ui->partyButton, &QPushButton::clicked, m_actions->glance, &QAction::trigger);
    connect(m_ui->roster, &QComboBox::activated, this, [this] {
        m_document->select(m_ui->roster->currentData().toString());
        m_sheet->open();
    });
    connect(m_ui->newButton, &QPushButton::clicked, m_actions->create, &QAction::trigger);
    connect(m_ui->printButton, &QPushButton::clicked, m_actions->print, &QAction::trigger);
    connect(m_ui->trayButton, &QPushButton::clicked, m_showTray, &QAction::setChecked);
    connect(m_showTray, &QAction::toggled, this, &CharacterTab::setTrayShown);
    connect(m_showTray, &QAction::triggered, this, [this](bool shown) {
        if (shown) {
            m_tray->setFocus();
        }
    });
    connect(m_ui->retryButton, &QPushButton::clicked, m_document, &CharacterDocument::synchronise);
    connect(m_ui->dismissButton, &QPushButton::clicked, this, [this] {
        m_dismissedProblems = m_document->unreadFiles();
        showProblems();
    });
}

void CharacterTab::showRoster()
{
    const Characters &roster = m_document->roster();
    QList<ComboItem> items;
    for (auto member = roster.begin(); member != roster.end(); ++member) {
        const QString career =
            Wording::career(*member, member->homebrew().isEmpty() ? m_document->rules() : rulesFor(*member, QLocale()));
        items.append({member.key(), Wording::joined({Wording::name(*member), career})});
    }
    std::ranges::sort(items, QCollator(), &ComboItem::name);
    //: The first entry of the roster's list: scores that belong to no saved character.
    const QString newRoll =
        roster.isEmpty() ? tr("New roll") : tr("New roll (%n in the roster)", nullptr, static_cast<int>(roster.size()));
    items.prepend({{}, newRoll});
    showItems(m_ui->roster, items, m_document->currentId());
    for (int row = 0; row < items.size(); ++row) {
        m_ui->roster->setItemIcon(row, row == 0 ? icon("die") : emblemIcon(roster[items.at(row).id].classId()));
    }
    m_ui->partyButton->setVisible(roster.size() > 1);
}

void CharacterTab::showProblems()
{
    constexpr int mostShown = 3;
    const bool unsaved = !m_document->saveProblem().isEmpty();
    QStringList unread = m_document->unreadFiles();
    unread.removeIf([this](const QString &problem) { return m_dismissedProblems.contains(problem); });
    m_ui->problemBanner->setVisible(unsaved || !unread.isEmpty());
    if (m_ui->problemBanner->isHidden()) {
        return;
    }
    const QString all = unread.join(u'\n');
    const QString summary =
        tr("%n file(s) could not be read and (was|were) left untouched:", nullptr, static_cast<int>(unread.size()));
    m_ui->problemText->setText(
        unsaved ? tr("Your last changes to a character are not saved. %1").arg(m_document->saveProblem())
                : summary + u'\n' + unread.mid(0, mostShown).join(u'\n'));
    m_ui->problemText->setToolTip(plainToolTip(all));

    m_ui->retryButton->setVisible(unsaved);
    m_ui->dismissButton->setHidden(unsaved);
}

void CharacterTab::setTrayShown(bool shown)
{
    if (m_tray == nullptr) {
        m_tray = new dice::DiceTray(m_context, this);
        m_ui->columns->addWidget(m_tray);
    }
    m_tray->setVisible(shown);
    m_ui->trayButton->setChecked(shown);
}

} // namespace gamenight::character
