#pragma once

#include "character/model/ability.h"

#include <QJsonObject>
#include <QStringList>

#include <memory>

namespace gamenight::character {

enum class EntryKind {
    Class,
    Subclass,
    Species,
    Background,
    Feat,
    /// One of a group to choose from: a lineage, an invocation, a metamagic.
    Option,
    Item,
    /// An attack that needs no item.
    Attack,
    Language,
    /// A word of the rules: a damage type, a weapon property, a mastery, a condition.
    Term,
    /// A part of another entry.
    Feature,
};

enum class Difficulty { Unrated, Easy, Average, Hard };

/// What a beginner is told of a class, species or background.
struct Introduction
{
    /// "Taking blows and dealing them". Empty where the rules do not say.
    QString goodAt = {};
    Difficulty difficulty = Difficulty::Unrated;
    /// The scores that a class needs, or that a species or background raises; the most important first.
    QList<Ability> scores = {};
};

struct Mechanics;

/// Anything in the rules but a spell. Name and summary are in the user's language.
struct Entry
{
    EntryKind kind = EntryKind::Feature;
    /// Unique within its kind, or for a feature within its owner: "fighter", "second-wind".
    QString id;
    /// Unique within an edition, and the key of its translation: "classes/fighter/second-wind".
    QString path;
    QString name;
    QString englishName;
    QString summary;
    /// What it can be chosen as: "origin" for a feat, "invocation" for an option, a class's id for a subclass,
    /// "martial", "heavy" or "artisan-tool" for an item.
    QStringList groups;
    /// Of an item, in copper pieces and pounds.
    int cost = 0;
    double weight = 0;
    /// Whether equipping the item changes anything.
    bool wearable = false;
    /// Of a magic item: the id of a term, from "common" to "artifact". Empty for a plain one.
    QString rarity;
    bool needsAttunement = false;
    Introduction card;
    /// As its file has it, in English: what "Add your own" can start from. Empty for a feature.
    QJsonObject source;
    /// As its homebrew file has it. Empty for what is built in.
    QJsonObject homebrew;
    /// Of homebrew: what it and its features refer to by name, and the words that refer to nothing in the rules.
    QStringList idsFoundByName;
    QStringList unknownReferences;
    /// What it does, for the engine. Never null.
    std::shared_ptr<const Mechanics> mechanics;
};

} // namespace gamenight::character
