#include "deck/language/synonyms.h"

#include "base/memory.h"
#include "base/words.h"

#include <stdio.h>
#include <string.h>

/* The tables are applied one after another, each from left to right. The first line that fits is taken. */
typedef struct {
    const char *pattern;
    const char *becomes; /* a # is the pattern's next number, and = its first word */
    unsigned lead;
} Synonym;

/* Turns of phrase whose words mean something else on their own. */
static const Synonym IDIOMS[] = {
    {"in|for? this game|turn|round &$|cant|cannot", ""},
    {"win the game", "win"},
    {"is|are the only number|numbers|card|cards|one|ones? that|which|to can? win|wins", "only win"},
    {"be|become the|a? winner|winners", "win"},
    {"get to win", "win"},
    {"whichever|whatever number|card? is", "the card that is"},
    {"the single &highest|lowest|biggest|smallest|largest", "the"},
    {"highest|lowest|biggest|smallest|largest number|card? of them? all &$|cant|cannot", "="},
    {"top number|value", "highest number"},
    {"most valuable", "highest"},
    {"least valuable", "lowest"},
    {"in excess of", "above"},
    {"north of", "above"},
    {"south of", "below"},
    {"beat|beats|beating|outrank|outranks|outranking &this", "higher than"},
    {"a|the? minimum|min of? &#", "at least"},
    {"a|the? maximum|max of? &#", "at most"},
    {"# at most|max &$|cant|cannot", "MOST #"},
    {"# at least &$|cant|cannot", "LEAST #"},
    {"# and|or all|any|every|anything|everything number|numbers|card|cards? higher|above|bigger|greater|over "
     "number|numbers|card|cards? &$|cant|cannot",
     "LEAST #"},
    {"# and|or all|any|every|anything|everything number|numbers|card|cards? lower|below|smaller|less|under "
     "number|numbers|card|cards? &$|cant|cannot",
     "MOST #"},
    {"in|within the # -|to # range", "between # and #"},
    {"within # -|to # !of|from", "between # and #"},
    {"ranging|running &from|between", ""},
    {"# . . .? #", "# to #"},
    {"through to", "to"},
    {"(|,? both ends? included|inclusive )?", ""},
    {"points", ""},
    {"that # divides evenly|exactly? into?", "that are divisible by #"},
    {"split|shared|halved evenly|equally? in|into two|half", "divided by 2"},
    {"written|spelled|spelt with", "containing"},
    {"in the ones|units digit|place|column|position", "at the end"},
    {"single|one|1 -? or double|two|2 digit|digits", "at most 2 digits"},
    {"differ|differs|differing by # from", "# away from"},
    {"differ|differs|differing from this one|card|number? by", "DIFFERS"},
    {"this one|card|number? plus|+ # &$|cant|cannot", "# higher than this"},
    {"this one|card|number? minus # &$|cant|cannot", "# lower than this"},
    {"within plus or|and minus", "within"},
    {"within ±", "within"},
    {"of a? &higher|lower|greater|lesser|bigger|smaller|larger", "with"},
    {"number|numbers|card|cards|everything|all bar &#|the", "all cards except"},
    {"bearing|carrying|displaying", "with"},
};

static const Synonym OPTIONAL_WORDS[] = {
    {"this one|ones|card|cards? own? number|value?", "this"},
    {"my|your own? card|cards? number|value? "
     "!is|ends|has|contains|number|card|value|neighbours|neighbors|neighbour|neighbor",
     "this"},
    {"its own card|number|value?", "this"},
    {"the|their? own card|number|value", "this"},
    {"its|cards number|value !is|ends|has|contains", "this"},
    {"me|mine|myself|itself|yours", "this"},
    {"than|above|below|of|from|to|as it|you", "= this"},
    {"the|any|all|every? player|players|anyone|anybody|everyone|whoever|people who? "
     "with|holding|has|have|holds|hold|plays|play|playing|showing",
     "", LEAD_PLAYER},
    {"no . #", "#"},
    {"n or a", "nothing"},
    {"no one|ones|body &can|wins|may|with", "nobody"},
    {"every other !than", "", LEAD_ALL | LEAD_OTHER | LEAD_EVERY_OTHER},
    {"other|others|else|remaining !than", "", LEAD_OTHER},
    {"the", "", LEAD_THE},
    {"a|an", "", LEAD_A},
    {"all|any|every|each of?", "", LEAD_ALL},
    {"everything|anything|everyone|everybody|anyone|anybody|whatever", "", LEAD_ALL | LEAD_NOUN},
    {"whole|loot? number|card|value|integer|loot", "", LEAD_NOUN},
    {"whole|loot? numbers|cards|values|integers|nos|those|these|ones !digit|place", "",
     LEAD_NOUN | LEAD_PLURAL},
    {"numbered|valued|worth|labelled|labeled|marked", ""},
    {"do|does|also|always|automatically|both &lose|loses|end|ends|is|are", ""},
    {"on them|it", ""},
};

static const Synonym WORDS[] = {
    {"cant|cannot", "can not"},
    {"wont|shant|mustnt", "can not"},
    {"arent|isnt", "is not"},
    {"dont|doesnt|never", "not"},
    {"do|does not", "not"},
    {"may|will|shall|could", "can"},
    {"are|be|being", "is"},
    {"thats|theyre|youre", "that is"},
    {"which|who|whose|where", "that"},
    {"wins", "win"},
    {"greater|bigger|larger|more", "higher"},
    {"less|lesser|smaller|fewer", "lower"},
    {"over|beyond|past|after|exceeding|exceed|exceeds", "above"},
    {"under|beneath|underneath|before", "below"},
    {"greatest|biggest|largest|maximum|max", "highest"},
    {"smallest|littlest|minimum|min", "lowest"},
    {"upward|upwards|onward|onwards", "up"},
    {"downward|downwards", "down"},
    {"through|thru|till|until", "to"},
    {"inclusively|included|incl", "inclusive"},
    {"evens", "even"},
    {"odds|uneven", "odd"},
    {"perfect? square|squares|squared", "square"},
    {"perfect? cube|cubes|cubic", "cube"},
    {"primes", "prime"},
    {"nonprime|nonprimes", "non prime"},
    {"composites", "composite"},
    {"teens|teenage", "teen"},
    {"triangle|triangles", "triangular"},
    {"palindromes|palindromic", "palindrome"},
    {"digits|figure|figures|numeral", "digit"},
    {"multiples", "multiple"},
    {"factors|divisor|divisors", "factor"},
    {"powers", "power"},
    {"ends|ending|finish|finishes|finishing", "end"},
    {"starts|starting|begin|begins|beginning", "start"},
    {"contains|containing|include|includes|including|featuring|feature|features", "contain"},
    {"has|have|having|showing|shows|show", "with"},
    {"without|lacking", "not with"},
    {"final|units|unit|ones &digit|place", "last"},
    {"leading", "first"},
    {"neighbor|neighbors|neighbours|neighboring|neighbouring|adjacent", "neighbour"},
    {"directly|immediately|just|right &above|below|after|before|under|over|next|beside", "just"},
    {"equals|equalling|matching|matches|match", "equal"},
    {"excepting|excluding|exclude|save|barring|besides|minus", "except"},
    {"twice", "double"},
    {"precisely", "exactly"},
};

static const Synonym PHRASES[] = {
    /* Verdicts */
    {",? then? you|they|it? can|must|is? not ever? allowed|able|permitted|eligible? to? win with?", "LOSE"},
    {",? then? you|they|it? is? unable|ineligible|forbidden to win", "LOSE"},
    {",? then? you|they|it? can no longer win", "LOSE"},
    {",? then? you|they|it? is barred|banned|blocked|disqualified|excluded from winning", "LOSE"},
    {",? then? you|they|it? is|get|gets knocked? out", "LOSE"},
    {",? is|get|gets? barred|banned|blocked|disqualified|eliminated|ineligible|losers|loser|cancelled",
     "LOSE"},
    {",? then? you|they|it? can? lose|loses", "LOSE"},
    {"this? knock|knocks|rule|rules out", "LOSE"},
    {"this? bars|bar|bans|ban|blocks|block|eliminates|eliminate|disqualifies|kills|cancels", "LOSE"},
    {"you? can only win with?", "only WIN"},
    {"winner|winners|winning must is|with", "only WIN"},
    {",? is allowed|able|permitted|eligible to win", "WIN"},
    {",? can ever|still? win", "WIN"},
    {"win", "WIN"},
    {"no rule|rules|effect|restriction|restrictions", "nothing"},
    {"nothing happens", "nothing"},
    {"none|nobody|blank", "nothing"},
    {"in|on play|table", ""},
    {"played|revealed &$", ""},

    /* Joints */
    {"and or or", "or"},
    {"as well as", "and"},
    {"along|together with", "and"},
    {"and also", "and"},
    {"and? nor|neither can", ";"},
    {"except|but not? if|when they|it|its? is?", "except that is"},
    {"except for|of?", "except"},
    {"but not by|of", "except MULTIPLE"},
    {"but not", "except"},
    {"not by|of", "not MULTIPLE"},
    {"not counting", "except"},
    {"other than", "except"},
    {"apart|aside from", "except"},
    {"with exception of", "except"},
    {"unless they|it|its|their|your|you|that? is?", "except that is"},
    {"if|when they|it|its|their|your|you|that? is?", "that is"},

    /* Bounds and ranges */
    {"strictly between # and #", "above # but below #"},
    {"between # and # ,|(? exclusive )?", "above # but below #"},
    {",|(? inclusive )?", ""},
    {"in? range of|from|between? &#", "between"},
    {"outside of? range? of?", "not between"},
    {"higher|above than? or? equal to?", "LEAST"},
    {"lower|below than? or? equal to?", "MOST"},
    {"equal to? or higher|above than?", "LEAST"},
    {"equal to? or lower|below than?", "MOST"},
    {"at or|and above", "LEAST"},
    {"at or|and below", "MOST"},
    {"no lower than", "LEAST"},
    {"no higher than", "MOST"},
    {"at least as high|big|large|great as", "LEAST"},
    {"at least", "LEAST"},
    {"at most", "MOST"},
    {"up to and contain", "UPTO"},
    {"up to", "UPTO"},
    {"strictly? higher in? than|then", "above"},
    {"strictly? lower in? than|then", "below"},
    {"strictly &above|below", ""},
    {"same as", "equal"},
    {"equal to", "equal"},

    /* Multiples and digits */
    {"common multiple of", "MULTIPLE both"},
    {"evenly|exactly? divisible|dividable|multiple by|of neither", "not MULTIPLE"},
    {"can not is evenly|exactly? divided evenly|exactly? by", "not MULTIPLE"},
    {"can is evenly|exactly? divided evenly|exactly? by", "MULTIPLE"},
    {"you can divide evenly|exactly? by", "MULTIPLE"},
    {"evenly|exactly? divisible|dividable|divide|divides evenly|exactly? by", "MULTIPLE"},
    {"multiple of", "MULTIPLE"},
    {"indivisible by", "not MULTIPLE"},
    {"in? # times table", "MULTIPLE #"},
    {"factor of", "FACTOR"},
    {"evenly|exactly? divide|divides|dividing evenly|exactly? into?", "FACTOR"},
    {"go|goes evenly|exactly? into", "FACTOR"},
    {"end in|with same digit as", "SAME_END"},
    {"same last digit as", "SAME_END"},
    {"end in|with even digit", "even"},
    {"end in|with odd digit", "odd"},
    {"end in|with|on digit?", "END"},
    {"last digit is|of?", "END"},
    {"start in|with digit?", "START"},
    {"first digit is|of?", "START"},
    {"with no", "not with"},
    {"contain no", "not contain"},
    {"with|contain digit &#|both", "contain"},
    {"with|contain at least one &#", "contain"},
    {"somewhere|anywhere? in them|it|their|its digit? somewhere|anywhere?", "INSIDE"},
    {"somewhere|anywhere", "INSIDE"},
    {"as their|its? last digit", "at end"},
    {"in last place", "at end"},
    {"digit add|adds|adding|sum|sums|summing up? to", "SUM"},
    {"digit that add|sum up? to", "SUM"},
    {"digit sum|total is|of?", "SUM"},
    {"single digit", "1 digit"},
    {"double digit", "2 digit"},
    {"triple digit", "3 digit"},

    /* Distances and ranks */
    {"two|2|both? just? next to", "BESIDE"},
    {"two|2|both? on? either|both side|sides of", "BESIDE"},
    {"two|2|both? neighbour to|of", "BESIDE"},
    {"just? beside", "BESIDE"},
    {"this|its|my neighbour", "BESIDE this"},
    {"just above or|and below", "BESIDE"},
    {"just &above|below", "1"},
    {"next higher|up from|than? this?", "1 above this"},
    {"next lower|down from|than? this?", "1 below this"},
    {"highest|lowest one", "="},
    {"either", ""},
};

/* The words that only the grammar itself looks for. */
static const char PLAIN_WORDS[] =
    "even odd between within away off apart only neither non half power fibonacci parity twenties thirties "
    "plus alone by";

static const struct {
    const Synonym *lines;
    int count;
} TABLES[] = {
    {IDIOMS, COUNT_OF(IDIOMS)},
    {OPTIONAL_WORDS, COUNT_OF(OPTIONAL_WORDS)},
    {WORDS, COUNT_OF(WORDS)},
    {PHRASES, COUNT_OF(PHRASES)},
};

const char *synonyms_pattern(int index)
{
    for (int i = 0; i < COUNT_OF(TABLES); index -= TABLES[i++].count)
        if (index < TABLES[i].count)
            return TABLES[i].lines[index].pattern;
    return index == 0 ? PLAIN_WORDS : NULL;
}

typedef struct {
    Token tokens[RULE_MOST_TOKENS + 1];
    int count;
    unsigned lead; /* for the next token */
} Output;

static void put(Output *out, Token token)
{
    token.lead |= out->lead;
    out->lead = 0;
    if (out->count < RULE_MOST_TOKENS || !token.word[0])
        out->tokens[out->count++] = token;
}

static void put_synonym(Output *out, const Synonym *synonym, const Token *first, int length)
{
    const Token *last = first + length - 1, *number = first;
    out->lead |= first->lead | synonym->lead;
    for (const char *word = synonym->becomes; *word; word += strspn(word, " ")) {
        int size = (int)strcspn(word, " ");
        Token token = *first;
        if (*word == '#') {
            while (number->number == NOT_A_NUMBER)
                number++;
            token = *number++;
        } else if (*word != '=') {
            snprintf(token.word, sizeof token.word, "%.*s", size, word);
            token.number = *word >= '0' && *word <= '9' ? *word - '0' : NOT_A_NUMBER;
            token.spelling_length = (int)(last->spelling + last->spelling_length - first->spelling);
        }
        token.lead = 0;
        put(out, token);
        word += size;
    }
}

static void apply(const Synonym *lines, int count, Token *tokens)
{
    Output out;
    out.count = 0;
    out.lead = 0;
    const Token *next = tokens;
    while (next->word[0]) {
        int line = 0, length = NO_MATCH;
        while (line < count && (length = tokens_match(next, lines[line].pattern)) <= 0)
            line++;
        if (line < count)
            put_synonym(&out, &lines[line], next, length);
        else
            put(&out, *next);
        next += line < count ? length : 1;
    }
    put(&out, *next);
    memcpy(tokens, out.tokens, (size_t)out.count * sizeof *tokens);
}

/* "7", "7s", "sixes" and "sevens". "Ones" is more often a noun. */
static int number_in(const char *word)
{
    char stem[sizeof((Token *)0)->word];
    size_t length = strlen(word);
    if (length == 0 || strcmp(word, "ones") == 0)
        return NOT_A_NUMBER;
    int ending = strcmp(word, "sixes") == 0 || strcmp(word, "zeroes") == 0 ? 2 : word[length - 1] == 's';
    snprintf(stem, sizeof stem, "%.*s", (int)length - ending, word);
    uint64_t number = 0;
    return word_to_number(stem, MOST_NUMBER, &number) ? (int)number : word_index(stem, NUMBER_NAMES);
}

static void tidy_word(Token *token, bool touches_last)
{
    static const char *const SYMBOLS[][2] = {{"&", "and"},   {"/", "or"},    {">", "above"}, {"<", "below"},
                                             {"=", "equal"}, {"≥", "LEAST"}, {"≤", "MOST"},  {"#", "number"},
                                             {"!", "."},     {"…", "."}};
    char *end = token->word;
    for (const char *letter = token->word; *letter; letter++)
        if (*letter != '\'')
            *end++ = *letter;
    *end = '\0';
    for (int i = 0; i < COUNT_OF(SYMBOLS); i++)
        if (strcmp(token->word, SYMBOLS[i][0]) == 0)
            snprintf(token->word, sizeof token->word, "%s", SYMBOLS[i][1]);
    if (strcmp(token->word, "+") == 0 && !touches_last)
        snprintf(token->word, sizeof token->word, "plus");
    if (token->number == NOT_A_NUMBER)
        token->number = number_in(token->word);
    memcpy(token->typed, token->word, sizeof token->typed);
}

static bool touches_next(const Token *token)
{
    return token[1].word[0] && token->spelling + token->spelling_length == token[1].spelling;
}

void synonyms_tidy(Token tokens[RULE_MOST_TOKENS + 1])
{
    int count = 0;
    bool touches_last = false;
    const Token *next = tokens;
    for (; next->word[0]; next++) {
        Token token = *next;
        bool is_hyphen = touches_last && touches_next(next) && tokens_fit(next, "- !#");
        tidy_word(&token, touches_last);
        touches_last = touches_next(next);
        if (token.word[0] && !is_hyphen)
            tokens[count++] = token;
    }
    while (count > 0 && strchr(".,;:?", tokens[count - 1].word[0]))
        count--;
    tokens[count] = *next;
}

void synonyms_replace(Token tokens[RULE_MOST_TOKENS + 1])
{
    synonyms_tidy(tokens);
    for (int i = 0; i < COUNT_OF(TABLES); i++) {
        apply(TABLES[i].lines, TABLES[i].count, tokens);
        /* An idiom's plain words count as typed. */
        for (Token *token = tokens; TABLES[i].lines == IDIOMS && token->word[0]; token++)
            memcpy(token->typed, token->word, sizeof token->typed);
    }
}
