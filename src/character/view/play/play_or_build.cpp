#include "character/view/play/play_or_build.h"

#include "character/view/character_actions.h"
#include "character/view/pages/sheet_view.h"
#include "character/view/play/play_page.h"
#include "common/view/icons.h"
#include "common/view/theme.h"

#include <QPushButton>
#include <QScrollArea>
#include <QStackedLayout>

namespace gamenight::character {

PlayOrBuild::PlayOrBuild(CharacterDocument &document, const CharacterActions &actions, QWidget *parent)
    : QWidget(parent)
    , m_document(document)
    , m_sheet(new SheetView(document, actions))
    , m_faces(new QStackedLayout(this))
    , m_switcher(new QWidget(this))
    , m_playButton(addButton("showPlay", "sword", tr("Play"), true))
    , m_buildButton(addButton("showBuild", "edit", tr("Build"), false))
{
    m_faces->addWidget(m_sheet);
    auto *row = new QHBoxLayout(m_switcher);
    row->setContentsMargins(0, 0, space::medium, 0);
    row->setSpacing(2);
    row->addWidget(m_playButton);
    row->addWidget(m_buildButton);
    connect(&document, &CharacterDocument::changed, this, &PlayOrBuild::followDocument);
    connect(&document, &CharacterDocument::scoresRolled, this, [this] { setPlaying(false); });
    connect(&actions, &CharacterActions::opened, this, &PlayOrBuild::open);
    followDocument();
    open();
}

bool PlayOrBuild::isPlaying() const
{
    return m_faces->currentWidget() != m_sheet;
}

void PlayOrBuild::setPlaying(bool playing)
{
    const bool plays = playing && !m_document.character().classId().isEmpty();
    if (plays && m_play == nullptr) {
        m_play = new QScrollArea;
        m_play->setFrameShape(QFrame::NoFrame);
        m_play->setFocusPolicy(Qt::NoFocus);
        m_play->setWidgetResizable(true);
        m_play->setWidget(new PlayPage(m_document));
        m_faces->addWidget(m_play);
    }
    m_faces->setCurrentWidget(plays ? static_cast<QWidget *>(m_play) : m_sheet);
    (plays ? m_playButton : m_buildButton)->setChecked(true);
}

void PlayOrBuild::open()
{
    setPlaying(m_document.sheet().openChoices().isEmpty());
}

void PlayOrBuild::takeFocus()
{
    if (isPlaying()) {
        m_play->widget()->setFocus();
    } else {
        m_sheet->takeFocus();
    }
}

QPushButton *PlayOrBuild::addButton(const char *name, const char *picture, const QString &text, bool plays)
{
    auto *button = new QPushButton(icon(picture), text, m_switcher);
    button->setObjectName(name);
    button->setCheckable(true);
    button->setAutoExclusive(true);
    connect(button, &QPushButton::clicked, this, [this, plays] { setPlaying(plays); });
    return button;
}

void PlayOrBuild::followDocument()
{
    m_switcher->setHidden(m_document.character().classId().isEmpty());
    setPlaying(isPlaying());
}

} // namespace gamenight::character
